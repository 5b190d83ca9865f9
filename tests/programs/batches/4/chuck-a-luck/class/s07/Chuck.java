import java.util.Scanner;
import java.util.concurrent.ThreadLocalRandom;

public class Chuck {
    static Scanner sc = new Scanner(System.in);

    static int between(String q, int lo, int hi) {
        for (;;) {
            System.out.print(q);
            int v = Integer.parseInt(sc.nextLine().trim());
            if (v >= lo && v <= hi) return v;
            System.out.println("That is not allowed.");
        }
    }

    public static void main(String[] args) {
        System.out.print("What's your name? ");
        System.out.println("Hello, " + sc.nextLine() + ".");
        for (int bank = 10; bank > 0; ) {
            System.out.println("Balance: " + bank);
            int bet = between("Place a bet, or 0 to leave: ", 0, bank);
            if (bet == 0) {
                System.out.println("You walk away with " + bank + " chips.");
                return;
            }
            int pick = between("Choose a number from 1 to 6: ", 1, 6);
            int[] d = ThreadLocalRandom.current().ints(3, 1, 7).toArray();
            System.out.println("Rolled " + d[0] + ", " + d[1] + ", " + d[2]);
            int prize = 0;
            for (int x : d) if (x == pick) prize += bet;
            if (prize == 0) {
                bank -= bet;
                System.out.println("Lost " + bet);
            } else {
                bank += prize;
                System.out.println("Won " + prize);
            }
        }
        System.out.println("No chips left!");
    }
}
