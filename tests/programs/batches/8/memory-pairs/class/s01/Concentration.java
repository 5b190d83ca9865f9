import java.util.*;

public class Concentration {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        List<String> deck = Arrays.asList("A", "B", "C", "A", "B", "C");
        Collections.shuffle(deck);
        Set<Integer> hidden = new HashSet<>(List.of(1, 2, 3, 4, 5, 6));
        System.out.println("Can you find all the pairs?");
        int tries = 0;
        while (!hidden.isEmpty()) {
            for (int p = 1; p <= 6; p++) {
                System.out.print("[" + (hidden.contains(p) ? "?" : deck.get(p - 1)) + "]");
            }
            System.out.println();
            System.out.print("Flip which card? ");
            int x = in.nextInt();
            System.out.print("And which other? ");
            int y = in.nextInt();
            if (x != y && hidden.contains(x) && hidden.contains(y)) {
                tries++;
                System.out.println("They are " + deck.get(x - 1) + " and " + deck.get(y - 1) + ".");
                if (deck.get(x - 1).equals(deck.get(y - 1))) {
                    System.out.println("That's a pair!");
                    hidden.remove(x);
                    hidden.remove(y);
                } else {
                    System.out.println("Those are different.");
                }
            } else {
                System.out.println("You can't flip those.");
            }
        }
        System.out.println("You won after " + tries + " tries!");
    }
}
