import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Scanner;

public class War {
    static final String[] RANKS = {"2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"};
    static final String[] SUITS = {"C", "D", "H", "S"};

    static String name(int card) {
        return RANKS[card / 4] + SUITS[card % 4];
    }

    public static void main(String[] args) {
        List<Integer> deck = new ArrayList<>();
        for (int card = 0; card < 52; card++) {
            deck.add(card);
        }
        Collections.shuffle(deck);

        Scanner in = new Scanner(System.in);
        int rounds;
        do {
            System.out.print("How many rounds (1-26)? ");
            rounds = in.nextInt();
        } while (rounds < 1 || rounds > 26);

        int wins = 0, losses = 0, ties = 0;
        for (int round = 1; round <= rounds; round++) {
            int you = deck.remove(0);
            int computer = deck.remove(0);
            System.out.println("Round " + round + ": you " + name(you) + ", computer " + name(computer));
            if (you / 4 > computer / 4) {
                System.out.println("You win the round.");
                wins++;
            } else if (you / 4 < computer / 4) {
                System.out.println("Computer wins the round.");
                losses++;
            } else {
                System.out.println("Tie.");
                ties++;
            }
        }
        System.out.println("Wins: " + wins + ", losses: " + losses + ", ties: " + ties);
    }
}
