import java.util.*;

public class Main {
    static final String[] RANK = {"Ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King"};
    static final String[] SUIT = {"Clubs", "Hearts", "Spades", "Diamonds"};
    static Scanner in = new Scanner(System.in);

    static int readBet(int most) {
        System.out.print("Bet: ");
        int bet = in.nextInt();
        return bet >= 1 && bet <= most ? bet : readBet(most);
    }

    static boolean callsRed() {
        System.out.print("Red or black (r/b)? ");
        String s = in.next();
        if (s.equals("r")) return true;
        if (s.equals("b")) return false;
        return callsRed();
    }

    public static void main(String[] args) {
        Random rng = new Random();
        boolean[][] dealt = new boolean[4][13];
        int chips = 20;
        for (int n = 0; n < 6; n++) {
            System.out.println("Chips: " + chips);
            int bet = readBet(chips);
            boolean red = callsRed();
            int s, r;
            do {
                s = rng.nextInt(4);
                r = rng.nextInt(13);
            } while (dealt[s][r]);
            dealt[s][r] = true;
            System.out.println("The card is the " + RANK[r] + " of " + SUIT[s]);
            boolean won = red == (s % 2 == 1);
            System.out.println(won ? "You win!" : "You lose.");
            chips += won ? bet : -bet;
            if (chips == 0) {
                System.out.println("You are broke.");
                return;
            }
        }
        System.out.println("You leave with " + chips + " chips.");
    }
}
