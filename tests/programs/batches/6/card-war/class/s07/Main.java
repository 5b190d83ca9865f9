import java.util.*;

public class Main {
    record Card(int value, char suit) {
        public String toString() {
            return (value <= 10 ? "" + value : "" + "JQKA".charAt(value - 11)) + suit;
        }
    }

    static List<Card> deck = new ArrayList<>();
    static Random random = new Random();

    static Card deal() {
        return deck.remove(random.nextInt(deck.size()));
    }

    public static void main(String[] args) {
        for (char suit : new char[] {'C', 'D', 'H', 'S'})
            for (int value = 2; value <= 14; value++)
                deck.add(new Card(value, suit));

        Scanner in = new Scanner(System.in);
        int rounds = -1;
        while (!(rounds >= 1 && rounds <= 26)) {
            System.out.print("How many rounds (1-26)? ");
            rounds = Integer.parseInt(in.nextLine().trim());
        }
        String[] messages = {"Computer wins the round.", "Tie.", "You win the round."};
        int[] tally = new int[3];
        for (int r = 1; r <= rounds; r++) {
            Card you = deal(), computer = deal();
            System.out.printf("Round %d: you %s, computer %s%n", r, you, computer);
            int k = Integer.signum(you.value() - computer.value()) + 1;
            System.out.println(messages[k]);
            tally[k]++;
        }
        System.out.printf("Wins: %d, losses: %d, ties: %d%n", tally[2], tally[0], tally[1]);
    }
}
