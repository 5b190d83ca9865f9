import java.util.*;

public class InBetween {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        String[] face = {"2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"};
        List<Integer> deck = new ArrayList<>();
        for (int i = 0; i < face.length; i++) deck.add(i);
        int cash = 20;
        for (int round = 0; round < 4 && cash > 0; round++) {
            Collections.shuffle(deck);
            int a = Math.min(deck.get(0), deck.get(1));
            int b = Math.max(deck.get(0), deck.get(1));
            System.out.println("On the table: " + face[a] + ", " + face[b]);
            int wager;
            do {
                System.out.print("How much do you bet? ");
                wager = sc.nextInt();
            } while (wager < 0 || wager >= cash);
            int c = deck.get(2);
            System.out.println("The dealer turns over " + face[c]);
            if (c > a && c < b) {
                System.out.println("In between, you won.");
                cash += wager;
            } else {
                System.out.println("Outside, you lost.");
                cash -= wager;
            }
            System.out.println("You have $" + cash);
        }
        System.out.println("The end.");
    }
}
