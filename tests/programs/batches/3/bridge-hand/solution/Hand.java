import java.util.*;

public class Hand {
    public static void main(String[] args) {
        String[] ranks = {"2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King", "Ace"};
        String[] suits = {"Clubs", "Diamonds", "Hearts", "Spades"};
        int n = Integer.parseInt(args[0]);
        if (n < 1 || n > 13) {
            System.out.println("Hand size must be 1 to 13.");
            return;
        }
        List<Integer> deck = new ArrayList<>();
        for (int i = 0; i < 52; i++) deck.add(i);
        Collections.shuffle(deck);
        int points = 0;
        for (int card : deck.subList(0, n)) {
            System.out.println(ranks[card % 13] + " of " + suits[card / 13]);
            points += Math.max(0, card % 13 - 8);
        }
        System.out.println("Points: " + points);
    }
}
