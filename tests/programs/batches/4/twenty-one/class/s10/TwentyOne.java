import java.util.*;

public class TwentyOne {
    static Random rng = new Random();

    static int card(String text) {
        int c = rng.nextInt(10) + 1;
        System.out.println(text + c);
        return c;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int me = card("You draw ");
        String a = "h";
        while (!a.equals("s")) {
            if (a.equals("h")) {
                me += card("You draw ");
                System.out.println("Your total: " + me);
            } else System.out.println("Please type h or s.");
            if (me > 21) {
                System.out.println("Bust! You lose.");
                return;
            }
            if (me == 21) break;
            System.out.print("Hit or stand (h/s)? ");
            a = in.nextLine();
        }
        int d = 0;
        while (d <= 16) d += card("Dealer draws ");
        System.out.println("Dealer total: " + d);
        System.out.println(d == me ? "Tie." : d > 21 || me > d ? "You win!" : "Dealer wins.");
    }
}
