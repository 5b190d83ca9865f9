import java.util.Random;
import java.util.Scanner;

public class Bulls {
    static boolean proper(String s) {
        return s.matches("[0-9]{3}") && s.charAt(0) != s.charAt(1)
                && s.charAt(0) != s.charAt(2) && s.charAt(1) != s.charAt(2);
    }

    public static void main(String[] args) {
        Random random = new Random();
        Scanner in = new Scanner(System.in);
        String code;
        do {
            code = String.format("%03d", random.nextInt(1000));
        } while (!proper(code));
        int tries = 0;
        String guess = "";
        while (tries < 7 && !guess.equals(code)) {
            System.out.print("Guess: ");
            guess = in.nextLine();
            if (!proper(guess)) {
                System.out.println("Three different digits, please.");
                continue;
            }
            tries++;
            int bulls = 0, cows = 0;
            for (int i = 0; i < 3; i++) {
                int at = code.indexOf(guess.charAt(i));
                if (at == i) bulls++;
                else if (at >= 0) cows++;
            }
            System.out.println("Bulls: " + bulls + ", cows: " + cows);
        }
        System.out.println(guess.equals(code) ? "You win!" : "Out of tries.");
        System.out.println("The code was " + code + ".");
    }
}
