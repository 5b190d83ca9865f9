import java.util.Random;
import java.util.Scanner;

public class CardGame {
    static String[] ranks = {"2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"};

    static String show(int c) {
        return ranks[c % 13] + "CDHS".charAt(c / 13);
    }

    public static void main(String[] args) {
        Scanner kb = new Scanner(System.in);
        Random rnd = new Random();
        System.out.println("This means WAR!");
        int[] deck = new int[52];
        for (int i = 0; i < 52; i++) deck[i] = i;
        for (int i = 51; i > 0; i--) {
            int j = rnd.nextInt(i + 1);
            int temp = deck[i];
            deck[i] = deck[j];
            deck[j] = temp;
        }
        System.out.print("Number of battles: ");
        int n = kb.nextInt();
        while (n < 1 || n > 26) {
            System.out.println("It has to be between 1 and 26.");
            System.out.print("Number of battles: ");
            n = kb.nextInt();
        }
        int won = 0, lost = 0;
        for (int i = 0; i < n; i++) {
            int cpu = deck[2 * i], me = deck[2 * i + 1];
            System.out.println("Battle " + (i + 1));
            System.out.println("  Your card: " + show(me));
            System.out.println("  My card: " + show(cpu));
            if (me % 13 > cpu % 13) {
                won++;
                System.out.println("  Yours is higher.");
            } else if (me % 13 < cpu % 13) {
                lost++;
                System.out.println("  Mine is higher.");
            } else {
                System.out.println("  They are level.");
            }
        }
        System.out.println("You won " + won + ", lost " + lost + " and drew " + (n - won - lost) + ".");
    }
}
