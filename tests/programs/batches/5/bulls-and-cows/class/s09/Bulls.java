import java.util.Random;
import java.util.Scanner;

public class Bulls {
    public static void main(String[] args) {
        Random rand = new Random();
        Scanner scan = new Scanner(System.in);
        int a, b, c;
        do {
            a = rand.nextInt(10);
            b = rand.nextInt(10);
            c = rand.nextInt(10);
        } while (a == b || b == c);
        String code = "" + a + b + c;
        String ending = "Out of tries.";
        int tries = 0;
        while (tries < 7) {
            System.out.print("Guess: ");
            String guess = scan.nextLine();
            if (!guess.matches("[0-9][0-9][0-9]") || guess.chars().distinct().count() != 3) {
                System.out.println("Three different digits, please.");
                continue;
            }
            tries++;
            int bulls = 0;
            int cows = 0;
            for (int i = 0; i < 3; i++) {
                String digit = guess.substring(i, i + 1);
                if (code.startsWith(digit, i)) {
                    bulls++;
                } else if (code.contains(digit)) {
                    cows++;
                }
            }
            System.out.println("Bulls: " + bulls + ", cows: " + cows);
            if (bulls == 3) {
                ending = "You win!";
                break;
            }
        }
        System.out.println(ending);
        System.out.println("The code was " + code + ".");
    }
}
