import java.util.*;

public class HighCard {
    public static void main(String[] args) {
        String[] rank = {"2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"};
        String[] suit = {"C", "D", "H", "S"};
        Stack<Integer> pile = new Stack<>();
        for (int i = 0; i < 52; i++) pile.push(i);
        Collections.shuffle(pile);

        Scanner s = new Scanner(System.in);
        int hands;
        do {
            System.out.print("Hands to play, 1 to 26: ");
            hands = s.nextInt();
        } while (hands < 1 || hands > 26);

        int player = 0, dealer = 0, draws = 0;
        for (int h = 1; h < hands; h++) {
            int a = pile.pop(), b = pile.pop();
            System.out.println("Hand " + h + ": " + rank[a % 13] + suit[a / 13] + " against " + rank[b % 13] + suit[b / 13]);
            if (a % 13 > b % 13) {
                player++;
                System.out.println("Point for you");
            } else if (a % 13 < b % 13) {
                dealer++;
                System.out.println("Point for the computer");
            } else {
                draws++;
                System.out.println("Draw");
            }
        }
        System.out.println("You " + player + " / Computer " + dealer + " / Draws " + draws);
    }
}
