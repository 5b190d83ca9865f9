import java.util.*;

public class Collector {
    public static void main(String[] args) {
        Scanner kb = new Scanner(System.in);
        List<String> deck = new ArrayList<>();
        for (String r : "Ace 2 3 4 5 6 7 8 9 10 Jack Queen King".split(" "))
            for (String s : "Clubs Diamonds Hearts Spades".split(" "))
                deck.add(r + " of " + s);
        System.out.println("Welcome to the card table!");
        int goal;
        while (true) {
            System.out.print("How many suits (1-4)? ");
            goal = kb.nextInt();
            if (goal >= 1 && goal <= 4) break;
            System.out.println("Please try again.");
        }
        Random rng = new Random();
        Set<String> seen = new TreeSet<>();
        int n = 0;
        while (seen.size() < goal) {
            String card = deck.get(rng.nextInt(deck.size()));
            n++;
            System.out.println("Pick " + n + ": " + card);
            if (seen.add(card.split(" ")[2]))
                System.out.println("New suit! You have " + seen.size() + ".");
        }
        System.out.println("Number of picks: " + n);
        System.out.println("Goodbye.");
    }
}
