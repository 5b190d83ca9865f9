import java.util.ArrayList;
import java.util.Collections;
import java.util.Scanner;

public class Draw {
    static String rank(String card) {
        return card.substring(0, card.length() - 1);
    }

    static char suit(String card) {
        return card.charAt(card.length() - 1);
    }

    public static void main(String[] args) {
        ArrayList<String> deck = new ArrayList<>();
        for (String r : "2 3 4 5 6 7 8 9 10 J Q K A".split(" ")) {
            for (char s : "CDHS".toCharArray()) {
                deck.add(r + s);
            }
        }
        Collections.shuffle(deck);
        String[] hand = {deck.get(0), deck.get(1), deck.get(2)};
        System.out.println("Your hand: " + String.join(" ", hand));

        Scanner in = new Scanner(System.in);
        int swap;
        do {
            System.out.print("Swap which card (1-3, 0 for none)? ");
            swap = in.nextInt();
        } while (swap < 0 || swap > 3);
        if (swap > 0) {
            hand[swap - 1] = deck.get(3);
        }
        System.out.println("Final hand: " + String.join(" ", hand));

        String a = rank(hand[0]), b = rank(hand[1]), c = rank(hand[2]);
        if (a.equals(b) && b.equals(c)) {
            System.out.println("Three of a kind!");
        } else if (suit(hand[0]) == suit(hand[1]) && suit(hand[1]) == suit(hand[2])) {
            System.out.println("Flush!");
        } else if (a.equals(b) || b.equals(c) || a.equals(c)) {
            System.out.println("Pair!");
        } else {
            System.out.println("Nothing.");
        }
    }
}
