import java.util.*;

public class Guess {
    public static void main(String[] args) {
        Scanner keys = new Scanner(System.in);
        String[] names = "2,3,4,5,6,7,8,9,10,Jack,Queen,King,Ace".split(",");
        String[] suits = "Diamonds,Hearts,Spades,Clubs".split(",");
        int[] deck = new int[52];
        for (int i = 0; i < 52; i++) deck[i] = i;
        for (int i = 51; i > 0; i--) {
            int j = (int) (Math.random() * (i + 1));
            int keep = deck[i];
            deck[i] = deck[j];
            deck[j] = keep;
        }
        int purse = 20;
        for (int round = 1; round <= 6 && purse > 0; round++) {
            System.out.println("--- Round " + round + " ---");
            System.out.println("Your purse holds " + purse + " chips");
            int bet;
            while (true) {
                System.out.print("Place your bet: ");
                bet = keys.nextInt();
                if (bet > 0 && bet <= purse) break;
                System.out.println("You cannot bet that.");
            }
            String call;
            while (true) {
                System.out.print("Call it (r/b): ");
                call = keys.next();
                if (call.equals("r") || call.equals("b")) break;
                System.out.println("Please type r or b.");
            }
            int c = deck[round - 1];
            System.out.println("It's the " + names[c / 4] + " of " + suits[c % 4]);
            if ((c % 4 < 2) == call.equals("r")) {
                purse += bet;
                System.out.println("Well called!");
            } else {
                purse -= bet;
                System.out.println("Not this time.");
            }
        }
        if (purse > 0) System.out.println("You walk away with " + purse + " chips");
        else System.out.println("Your purse is empty.");
    }
}
