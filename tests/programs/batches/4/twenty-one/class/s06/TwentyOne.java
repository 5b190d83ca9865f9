import java.util.*;

public class TwentyOne {
    static int deal(Random r, boolean player) {
        int v = r.nextInt(11);
        System.out.println((player ? "You draw " : "Dealer draws ") + v);
        return v;
    }

    public static void main(String[] args) {
        Random r = new Random();
        Scanner s = new Scanner(System.in);
        int p = deal(r, true) + deal(r, true), d = 0;
        System.out.println("Your total: " + p);
        while (p < 21) {
            System.out.print("Hit or stand (h/s)? ");
            String m = s.nextLine();
            if (m.equals("s")) break;
            if (m.equals("h")) {
                p += deal(r, true);
                System.out.println("Your total: " + p);
            } else System.out.println("Please type h or s.");
        }
        if (p > 21) System.out.println("Bust! You lose.");
        else {
            while (d < 17) d += deal(r, false);
            System.out.println("Dealer total: " + d);
            if (d > 21 || p > d) System.out.println("You win!");
            else if (p == d) System.out.println("Tie.");
            else System.out.println("Dealer wins.");
        }
    }
}
