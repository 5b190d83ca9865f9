import java.util.*;

public class Chuck {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Random r = new Random();
        int chips = 10, bet, num;
        while (chips > 0) {
            System.out.println("Chips: " + chips);
            do {
                System.out.print("Bet (0 to stop): ");
                bet = in.nextInt();
                if (bet < 0 || bet > chips) System.out.println("Bad bet.");
            } while (bet < 0 || bet > chips);
            if (bet == 0) break;
            do {
                System.out.print("Number (1-6): ");
                num = in.nextInt();
                if (num < 1 || num > 6) System.out.println("Bad number.");
            } while (num < 1 || num > 6);
            int hits = 0;
            System.out.print("Dice:");
            for (int i = 0; i < 3; i++) {
                int d = r.nextInt(6) + 1;
                System.out.print(" " + d);
                if (d == num) hits++;
            }
            System.out.println(hits > 0 ? "\nYou win " + hits * bet : "\nYou lose " + bet);
            chips += hits > 0 ? hits * bet : -bet;
        }
        System.out.println(chips == 0 ? "You are broke." : "You leave with " + chips + " chips.");
    }
}
