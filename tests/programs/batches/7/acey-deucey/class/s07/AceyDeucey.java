import java.util.*;

public class AceyDeucey {
    static final String[] RANKS = "2,3,4,5,6,7,8,9,10,J,Q,K,A".split(",");

    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        ArrayList<Integer> deck = new ArrayList<>();
        for (int i = 0; i < 13; i++) deck.add(i);
        Collections.shuffle(deck);
        int money = 20;
        int round = 1;
        while (round <= 4 && money != 0) {
            int low = Math.min(deck.get(0), deck.get(1));
            int high = Math.max(deck.get(0), deck.get(1));
            System.out.println("Cards: " + RANKS[low] + " and " + RANKS[high]);
            System.out.print("Bet: ");
            int bet = input.nextInt();
            while (bet < 0 || bet > money) {
                System.out.print("Bet: ");
                bet = input.nextInt();
            }
            int next = deck.get(2);
            System.out.println("Next card: " + RANKS[next]);
            if (low < next && next < high) {
                money += bet;
                System.out.println("You win!");
            } else {
                money -= bet;
                System.out.println("You lose.");
            }
            System.out.println("Money: $" + money);
            round++;
        }
        System.out.println("Game over.");
    }
}
