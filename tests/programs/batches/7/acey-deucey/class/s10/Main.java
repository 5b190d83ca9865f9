import java.util.Scanner;

public class Main {
    static void shuffle(int[] deck) {
        for (int i = deck.length - 1; i > 0; i--) {
            int j = (int) (Math.random() * (i + 1));
            int keep = deck[i];
            deck[i] = deck[j];
            deck[j] = keep;
        }
    }

    static String show(int v) {
        if (v == 11) return "J";
        if (v == 12) return "Q";
        if (v == 13) return "K";
        if (v == 14) return "A";
        return String.valueOf(v);
    }

    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        int[] deck = {2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14};
        int money = 20, round = 0;
        do {
            shuffle(deck);
            System.out.printf("Cards: %s and %s%n", show(Math.min(deck[0], deck[1])), show(Math.max(deck[0], deck[1])));
            int bet;
            do {
                System.out.print("Bet: ");
                bet = s.nextInt();
            } while (!(bet >= 0 && bet <= money));
            System.out.println("Next card: " + show(deck[2]));
            if ((deck[2] - deck[0]) * (deck[2] - deck[1]) < 0) {
                System.out.println("You win!");
                money += bet;
            } else {
                System.out.println("You lose.");
                money -= bet;
            }
            System.out.println("Money: $" + money);
        } while (++round < 4 && money > 0);
        System.out.println("Game over.");
    }
}
