import java.util.Scanner;

class Card {
    String rank;
    char suit;

    Card(String rank, char suit) {
        this.rank = rank;
        this.suit = suit;
    }

    public String toString() {
        return rank + suit;
    }
}

public class ThreeCards {
    public static void main(String[] args) {
        System.out.println("*** Three-card draw ***");
        String[] ranks = {"2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"};
        Card[] d = new Card[52];
        for (int i = 0; i < 52; i++) d[i] = new Card(ranks[i / 4], "CDHS".charAt(i % 4));
        for (int i = 51; i > 0; i--) {
            int j = (int) (Math.random() * (i + 1));
            Card t = d[i];
            d[i] = d[j];
            d[j] = t;
        }
        System.out.println("Your hand: " + d[0] + " " + d[1] + " " + d[2]);
        Scanner in = new Scanner(System.in);
        int n;
        do {
            System.out.print("Swap which card (1-3, 0 for none)? ");
            n = in.nextInt();
        } while (n < 0 || n > 3);
        if (n > 0) d[n - 1] = d[51];
        System.out.println("Final hand: " + d[0] + " " + d[1] + " " + d[2]);
        String verdict = "Nothing.";
        if (d[0].rank.equals(d[1].rank) || d[0].rank.equals(d[2].rank) || d[1].rank.equals(d[2].rank)) verdict = "Pair!";
        if (d[0].suit == d[1].suit && d[1].suit == d[2].suit) verdict = "Flush!";
        if (d[0].rank.equals(d[1].rank) && d[0].rank.equals(d[2].rank)) verdict = "Three of a kind!";
        System.out.println(verdict);
        System.out.println("Thanks for playing.");
    }
}
