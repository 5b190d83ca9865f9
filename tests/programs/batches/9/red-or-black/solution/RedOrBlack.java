import java.util.*;

public class RedOrBlack {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        String[] ranks = {"2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King", "Ace"};
        String[] suits = {"Hearts", "Diamonds", "Clubs", "Spades"};
        List<Integer> deck = new ArrayList<>();
        for (int i = 0; i < 52; i++) deck.add(i);
        Collections.shuffle(deck);
        int chips = 20;
        for (int round = 0; round < 6 && chips > 0; round++) {
            System.out.println("Chips: " + chips);
            int bet;
            do {
                System.out.print("Bet: ");
                bet = Integer.parseInt(in.nextLine().trim());
            } while (bet < 1 || bet > chips);
            String call;
            do {
                System.out.print("Red or black (r/b)? ");
                call = in.nextLine().trim();
            } while (!call.equals("r") && !call.equals("b"));
            int card = deck.get(round);
            System.out.println("The card is the " + ranks[card % 13] + " of " + suits[card / 13]);
            if (call.equals(card < 26 ? "r" : "b")) {
                System.out.println("You win!");
                chips += bet;
            } else {
                System.out.println("You lose.");
                chips -= bet;
            }
        }
        if (chips == 0) System.out.println("You are broke.");
        else System.out.println("You leave with " + chips + " chips.");
    }
}
