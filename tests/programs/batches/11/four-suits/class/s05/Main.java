import java.util.HashSet;
import java.util.Random;
import java.util.Scanner;

public class Main {
    static String rankName(int r) {
        switch (r) {
            case 1: return "Ace";
            case 11: return "Jack";
            case 12: return "Queen";
            case 13: return "King";
            default: return "" + r;
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Random random = new Random();
        String[] suits = {"Clubs", "Diamonds", "Hearts", "Spades"};
        int k;
        do {
            System.out.print("How many suits (1-4)? ");
            k = in.nextInt();
        } while (k <= 0 || k >= 5);
        HashSet<String> seen = new HashSet<>();
        int picks = 0;
        while (seen.size() < k) {
            int rank = random.nextInt(12) + 1;
            String suit = suits[random.nextInt(4)];
            System.out.println(rankName(rank) + " of " + suit);
            picks++;
            if (seen.add(suit)) {
                System.out.println("New suit! You have " + seen.size() + ".");
            }
        }
        System.out.println("Number of picks: " + picks);
    }
}
