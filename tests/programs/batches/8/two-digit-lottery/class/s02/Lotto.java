import java.util.Scanner;

public class Lotto {
    public static void main(String[] args) {
        Scanner kb = new Scanner(System.in);
        int cash = 6;
        boolean playing = true;
        while (playing) {
            System.out.print("Your number (10-99, 0 to stop): ");
            int pick = kb.nextInt();
            if (pick == 0) {
                playing = false;
            } else if (pick >= 10 && pick <= 99) {
                cash = cash - 2;
                int win = (int) (Math.random() * 100);
                System.out.println("The draw is " + win);
                if (pick == win) {
                    cash += 50;
                    System.out.println("Jackpot! You win $50.");
                } else if (pick % 10 * 10 + pick / 10 == win) {
                    cash += 20;
                    System.out.println("Reversed! You win $20.");
                } else if (pick / 10 == win / 10 || pick / 10 == win % 10
                        || pick % 10 == win / 10 || pick % 10 == win % 10) {
                    cash += 3;
                    System.out.println("One digit. You win $3.");
                } else {
                    System.out.println("No prize.");
                }
                System.out.println("Money: $" + cash);
                if (cash < 2) playing = false;
            } else {
                System.out.println("Not a ticket.");
            }
        }
        System.out.println("You leave with $" + cash + ".");
    }
}
