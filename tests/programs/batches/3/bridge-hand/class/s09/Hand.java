import java.util.*;

public class Hand {
    static final String[] R = {"Jack", "Queen", "King", "Ace", "2", "3", "4", "5", "6", "7", "8", "9", "10"};
    static final String[] S = {"Spades", "Hearts", "Diamonds", "Clubs"};

    public static void main(String[] args) {
        int n = Integer.valueOf(args[0]);
        if (n < 1 || n > 13) System.out.println("Hand size must be 1 to 13.");
        int[] deck = new int[52];
        for (int i = 0; i < 52; i++) deck[i] = i;
        int sum = 0;
        for (int i = 0; i < n && i < 52; i++) {
            int j = i + (int) (Math.random() * (52 - i));
            int c = deck[j];
            deck[j] = deck[i];
            System.out.println(R[c / 4] + " of " + S[c % 4]);
            if (c / 4 < 4) sum += c / 4 + 1;
        }
        System.out.println("Points: " + sum);
    }
}
