import java.util.*;

public class RedBlack {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        Random random = new Random(52);
        List<String> deck = new ArrayList<>();
        for (String suit : new String[] {"Hearts", "Diamonds", "Clubs", "Spades"}) {
            for (int n = 2; n <= 10; n++) deck.add(n + " of " + suit);
            for (String face : new String[] {"Jack", "Queen", "King", "Ace"}) deck.add(face + " of " + suit);
        }
        Collections.shuffle(deck, random);
        int chips = 20, round = 0;
        while (round < 6 && chips != 0) {
            System.out.println("Chips: " + chips);
            int bet = -1;
            while (bet < 1 || bet > chips) {
                System.out.print("Bet: ");
                bet = input.nextInt();
            }
            String colour = "";
            while (!colour.matches("[rb]")) {
                System.out.print("Red or black (r/b)? ");
                colour = input.next();
            }
            String card = deck.get(round++);
            System.out.println("The card is the " + card);
            String truth = card.contains("Hearts") || card.contains("Diamonds") ? "r" : "b";
            if (truth.equals(colour)) {
                chips += bet;
                System.out.println("You win!");
            } else {
                chips -= bet;
                System.out.println("You lose.");
            }
        }
        System.out.println(chips == 0 ? "You are broke." : "You leave with " + chips + " chips.");
    }
}
