import java.util.Random;
import java.util.Scanner;

public class Slots {
    static final String[] NAMES = {"CHERRY", "LEMON", "BELL", "STAR", "SEVEN"};

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Random rand = new Random();
        int balance = 100;
        while (true) {
            System.out.println("Balance: " + balance);
            System.out.print("Bet (0 to quit): ");
            int bet = in.nextInt();
            while (bet < 0 || bet >= balance) {
                System.out.println("Invalid bet.");
                System.out.print("Bet (0 to quit): ");
                bet = in.nextInt();
            }
            if (bet == 0) {
                System.out.println("You leave with " + balance + " coins.");
                return;
            }
            int a = rand.nextInt(5), b = rand.nextInt(5), c = rand.nextInt(5);
            System.out.println(NAMES[a] + " | " + NAMES[b] + " | " + NAMES[c]);
            if (a == b && b == c) {
                System.out.println("Jackpot! You win " + bet * 10 + ".");
                balance += bet * 10;
            } else if (a == b || b == c || a == c) {
                System.out.println("Pair! You win " + bet + ".");
                balance += bet;
            } else {
                System.out.println("No match. You lose " + bet + ".");
                balance -= bet;
            }
            if (balance == 0) {
                System.out.println("You are out of coins.");
                return;
            }
        }
    }
}
