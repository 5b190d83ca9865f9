import java.util.ArrayList;
import java.util.Collections;
import java.util.Scanner;

public class BullsAndCows {
    public static void main(String[] args) {
        ArrayList<Integer> digits = new ArrayList<>();
        for (int d = 0; d <= 9; d++) {
            digits.add(d);
        }
        Collections.shuffle(digits);
        String code = "" + digits.get(0) + digits.get(1) + digits.get(2);
        Scanner in = new Scanner(System.in);
        boolean won = false;
        for (int t = 1; t <= 7 && !won; t++) {
            System.out.print("Guess: ");
            String guess = in.nextLine();
            if (!guess.matches("[0-9]{3}") || guess.chars().distinct().count() < 3) {
                System.out.println("Three different digits, please.");
                continue;
            }
            int bulls = 0;
            int cows = 0;
            for (int i = 0; i < 3; i++) {
                for (int j = 0; j < 3; j++) {
                    if (guess.charAt(i) == code.charAt(j)) {
                        if (i == j) bulls++;
                        else cows++;
                    }
                }
            }
            System.out.println("Bulls: " + bulls + ", cows: " + cows);
            won = bulls == 3;
        }
        if (won) {
            System.out.println("You win!");
        } else {
            System.out.println("Out of tries.");
        }
        System.out.println("The code was " + code + ".");
    }
}
