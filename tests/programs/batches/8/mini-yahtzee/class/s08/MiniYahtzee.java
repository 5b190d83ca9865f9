import java.util.*;

public class MiniYahtzee {
    static void show(List<Integer> hand) {
        System.out.print("Dice:");
        for (int d : hand) System.out.print(" " + d);
        System.out.println();
    }

    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        Random rand = new Random();
        List<Integer> hand = new ArrayList<>();
        while (hand.size() < 3) hand.add(0, rand.nextInt(1, 7));
        show(hand);
        int done = 0;
        int n = -1;
        while (n != 0 && done != 2) {
            System.out.print("Reroll which die (1-3, 0 to keep)? ");
            n = Integer.parseInt(input.nextLine().trim());
            switch (n) {
                case 0 -> { }
                case 1, 2, 3 -> {
                    hand.set(n - 1, rand.nextInt(1, 7));
                    show(hand);
                    done++;
                }
                default -> System.out.println("No such die.");
            }
        }
        int sum = 0;
        for (int d : hand) sum += d;
        int size = new HashSet<>(hand).size();
        String[] names = {"Three of a kind!", "A pair.", "No match."};
        int[] bonus = {20, 5, 0};
        System.out.println(names[size - 1]);
        System.out.println("Points: " + (sum + bonus[size - 1]));
    }
}
