import java.util.Scanner;

public class Main {
    static String reel() {
        String[] symbols = {"CHERRY", "LEMON", "BELL", "STAR", "SEVEN"};
        return symbols[(int) (Math.random() * (symbols.length - 1))];
    }

    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        int balance = 100;
        int bet = 1;
        while (bet != 0 && balance != 0) {
            System.out.println("Balance: " + balance);
            while (true) {
                System.out.print("Bet (0 to quit): ");
                bet = input.nextInt();
                if (bet >= 0 && bet <= balance) break;
                System.out.println("Invalid bet.");
            }
            if (bet == 0) continue;
            String a = reel(), b = reel(), c = reel();
            System.out.println(a + " | " + b + " | " + c);
            int matches = 0;
            if (a.equals(b)) matches++;
            if (b.equals(c)) matches++;
            if (a.equals(c)) matches++;
            if (matches == 3) {
                balance += 10 * bet;
                System.out.println("Jackpot! You win " + (10 * bet) + ".");
            } else if (matches == 1) {
                balance += bet;
                System.out.println("Pair! You win " + bet + ".");
            } else {
                balance -= bet;
                System.out.println("No match. You lose " + bet + ".");
            }
        }
        if (balance == 0) System.out.println("You are out of coins.");
        else System.out.println("You leave with " + balance + " coins.");
    }
}
