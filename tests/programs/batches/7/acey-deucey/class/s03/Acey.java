import java.util.Random;
import java.util.Scanner;

public class Acey {
    static Random rng = new Random();

    static int draw(int notThis, int norThis) {
        int card = rng.nextInt(13) + 2;
        while (card == notThis || card == norThis) card = rng.nextInt(13) + 2;
        return card;
    }

    static String name(int card) {
        return card <= 10 ? "" + card : "" + "JQKA".charAt(card - 11);
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int money = 20;
        int left = 4;
        while (left > 0 && money > 0) {
            int x = draw(0, 0);
            int y = draw(x, 0);
            if (x > y) {
                int t = x;
                x = y;
                y = t;
            }
            System.out.println("Cards: " + name(x) + " and " + name(y));
            int bet = -1;
            while (bet < 0 || bet > money) {
                System.out.print("Bet: ");
                bet = in.nextInt();
            }
            int z = draw(x, y);
            System.out.println("Next card: " + name(z));
            boolean won = x < z && z < y;
            System.out.println(won ? "You win!" : "You lose.");
            money += won ? bet : -bet;
            System.out.println("Money: $" + money);
            left--;
        }
        System.out.println("Game over.");
    }
}
