import java.util.*;

public class Hand {
    public static void main(String[] args) {
        int n = Integer.parseInt(args[0]);
        if (n < 1 || n > 13) {
            System.out.println("Please ask for 1 to 13 cards.");
            return;
        }
        ArrayList<String> deck = new ArrayList<>();
        for (String s : "Clubs,Diamonds,Hearts,Spades".split(","))
            for (String r : "Ace,2,3,4,5,6,7,8,9,10,Jack,Queen,King".split(","))
                deck.add(r + " of " + s);
        Random rand = new Random();
        int score = 0;
        for (int i = 0; i < n; i++) {
            String card = deck.remove(rand.nextInt(deck.size()));
            System.out.println(card);
            switch (card.charAt(0)) {
                case 'A': score += 4; break;
                case 'K': score += 3; break;
                case 'Q': score += 2;
                case 'J': score += 1; break;
            }
        }
        System.out.println("Your hand scores " + score);
    }
}
