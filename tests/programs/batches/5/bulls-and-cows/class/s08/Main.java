import java.util.Random;
import java.util.Scanner;

public class Main {
    static Scanner in = new Scanner(System.in);
    static Random random = new Random();

    static boolean play(String code) {
        int left = 7;
        while (left > 0) {
            System.out.print("Guess: ");
            String guess = in.nextLine();
            if (guess.matches("\\d{3}") && guess.chars().distinct().count() == 3) {
                left--;
                int bulls = 0;
                int shared = 0;
                for (int i = 0; i < 3; i++) {
                    if (guess.charAt(i) == code.charAt(i)) bulls++;
                    if (guess.indexOf(code.charAt(i)) >= 0) shared++;
                }
                System.out.println("Bulls: " + bulls + ", cows: " + (shared - bulls));
                if (bulls == 3) return true;
            } else {
                System.out.println("Three different digits, please.");
            }
        }
        return false;
    }

    public static void main(String[] args) {
        do {
            StringBuilder pool = new StringBuilder("0123456789");
            String code = "";
            for (int i = 0; i < 3; i++) {
                int k = random.nextInt(pool.length());
                code += pool.charAt(k);
                pool.deleteCharAt(k);
            }
            System.out.println(play(code) ? "You win!" : "Out of tries.");
            System.out.println("The code was " + code + ".");
            System.out.print("Play again? (y/n) ");
        } while (in.hasNextLine() && in.nextLine().equalsIgnoreCase("y"));
    }
}
