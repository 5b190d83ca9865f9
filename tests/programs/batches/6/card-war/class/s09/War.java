import java.util.*;

public class War {
    public static void main(String[] args) {
        String[] ranks = {"2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"};
        String[] suits = {"C", "D", "H", "S"};
        Integer[] deck = new Integer[52];
        for (int i = 0; i < deck.length; i++) deck[i] = i;
        Collections.shuffle(Arrays.asList(deck));

        Scanner console = new Scanner(System.in);
        int rounds;
        do {
            System.out.print("How many rounds (1-26)? ");
            rounds = console.nextInt();
        } while (rounds <= 0 || rounds > 26);

        int wins = 0, losses = 0, ties = 0, top = 0;
        for (int n = 1; n <= rounds; n++) {
            int x = deck[++top];
            int y = deck[++top];
            System.out.println("Round " + n + ": you " + ranks[x % 13] + suits[x / 13]
                    + ", computer " + ranks[y % 13] + suits[y / 13]);
            if (x % 13 > y % 13) {
                wins++;
                System.out.println("You win the round.");
            } else if (y % 13 > x % 13) {
                losses++;
                System.out.println("Computer wins the round.");
            } else {
                ties++;
                System.out.println("Tie.");
            }
        }
        System.out.println("Wins: " + wins + ", losses: " + losses + ", ties: " + ties);
    }
}
