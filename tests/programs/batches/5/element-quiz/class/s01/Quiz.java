import java.util.Random;
import java.util.Scanner;

public class Quiz {
    public static void main(String[] args) {
        String[] names = {"Hydrogen", "Helium", "Carbon", "Sodium", "Potassium", "Iron", "Silver", "Gold"};
        String[] symbols = {"H", "He", "C", "Na", "K", "Fe", "Ag", "Au"};
        boolean[] used = new boolean[names.length];
        Scanner sc = new Scanner(System.in);
        Random r = new Random();
        int asked = 0;
        int score = 0;
        while (asked < 5) {
            int i = r.nextInt(names.length - 1);
            if (used[i]) {
                continue;
            }
            used[i] = true;
            asked++;
            System.out.print("Symbol for " + names[i] + "? ");
            if (symbols[i].equals(sc.nextLine())) {
                score++;
                System.out.println("Correct!");
            } else {
                System.out.println("Wrong, the symbol for " + names[i] + " is " + symbols[i] + ".");
            }
        }
        System.out.println("Score: " + score + "/5");
    }
}
