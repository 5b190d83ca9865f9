import java.util.*;

public class Pairs {
    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in);
        String[] cards = {"A", "A", "B", "B", "C", "C"};
        Collections.shuffle(new ArrayList<>(Arrays.asList(cards)));
        String[] table = {"*", "*", "*", "*", "*", "*"};
        int turns = 0;
        int left = 3;
        do {
            System.out.println("Cards: " + String.join(" ", table));
            System.out.print("First card: ");
            int i = keyboard.nextInt() - 1;
            System.out.print("Second card: ");
            int j = keyboard.nextInt() - 1;
            if (i < 0 || i > 5 || j < 0 || j > 5 || i == j
                    || !table[i].equals("*") || !table[j].equals("*")) {
                System.out.println("Bad pick.");
            } else {
                System.out.println("You turned " + cards[i] + " and " + cards[j]);
                turns++;
                if (cards[i].equals(cards[j])) {
                    System.out.println("Match!");
                    table[i] = cards[i];
                    table[j] = cards[j];
                    left--;
                } else {
                    System.out.println("No match.");
                }
            }
        } while (left > 0);
        System.out.println("All pairs found in " + turns + " turns.");
    }
}
