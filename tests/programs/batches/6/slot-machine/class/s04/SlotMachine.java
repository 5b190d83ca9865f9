import java.util.*;

public class SlotMachine {
    enum Symbol { CHERRY, LEMON, BELL, STAR, SEVEN }

    static Scanner keyboard = new Scanner(System.in);

    static long askBet(long most) {
        System.out.print("Bet (0 to quit): ");
        long bet = Long.parseLong(keyboard.nextLine().trim());
        if (bet >= 0 && bet <= most) return bet;
        System.out.println("Invalid bet.");
        return askBet(most);
    }

    static long spin(long bet) {
        Symbol[] reels = new Symbol[3];
        for (int i = 2; i >= 0; i--) {
            reels[i] = Symbol.values()[(int) (Math.random() * 5)];
        }
        System.out.printf("%s | %s | %s%n", reels[0], reels[1], reels[2]);
        switch (new HashSet<>(Arrays.asList(reels)).size()) {
            case 1:
                System.out.println("Jackpot! You win " + 10 * bet + ".");
                return 10 * bet;
            case 2:
                System.out.println("Pair! You win " + bet + ".");
                return bet;
            default:
                System.out.println("No match. You lose " + bet + ".");
                return -bet;
        }
    }

    public static void main(String[] args) {
        long balance = 100, bet;
        do {
            System.out.println("Balance: " + balance);
            bet = askBet(balance);
            if (bet > 0) balance += spin(bet);
        } while (bet > 0 && balance > 0);
        System.out.println(balance > 0 ? "You leave with " + balance + " coins." : "You are out of coins.");
    }
}
