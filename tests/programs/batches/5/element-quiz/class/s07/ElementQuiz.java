import java.util.Arrays;
import java.util.Collections;
import java.util.Scanner;

public class ElementQuiz {
    public static void main(String[] args) {
        String[][] table = {{"Hydrogen", "H"}, {"Helium", "He"}, {"Carbon", "C"}, {"Sodium", "Na"},
            {"Potassium", "K"}, {"Iron", "Fe"}, {"Silver", "Ag"}, {"Gold", "Au"}};
        Collections.shuffle(Arrays.asList(table));
        Scanner in = new Scanner(System.in);
        int score = 0;
        for (int i = 0; i < 5; i++) {
            System.out.printf("Symbol for %s? ", table[i][0]);
            String answer = in.nextLine();
            if (answer.equalsIgnoreCase(table[i][1])) {
                System.out.println("Correct!");
                score++;
            } else {
                System.out.printf("Wrong, the symbol for %s is %s.%n", table[i][0], table[i][1]);
            }
        }
        System.out.printf("Score: %d/5%n", score);
    }
}
