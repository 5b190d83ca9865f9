import java.util.ArrayList;
import java.util.Random;
import java.util.Scanner;

public class ElementQuiz {
    static final String[] NAMES = {"Hydrogen", "Helium", "Carbon", "Sodium", "Potassium", "Iron", "Silver", "Gold"};
    static final String[] SYMBOLS = {"H", "He", "C", "Na", "K", "Fe", "Ag", "Au"};

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Random random = new Random();
        ArrayList<Integer> left = new ArrayList<>();
        for (int i = 0; i < NAMES.length; i++) {
            left.add(i);
        }
        int score = 0;
        for (int question = 0; question < 5; question++) {
            int e = left.remove(random.nextInt(left.size()));
            System.out.print("Symbol for " + NAMES[e] + "? ");
            if (in.nextLine().equals(SYMBOLS[e])) {
                System.out.println("Correct!");
                score++;
            } else {
                System.out.println("Wrong, the symbol for " + NAMES[e] + " is " + SYMBOLS[e] + ".");
            }
        }
        System.out.println("Score: " + score + "/5");
    }
}
