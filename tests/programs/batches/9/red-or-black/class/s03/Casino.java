import java.util.*;

public class Casino {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        ArrayList<String> deck = new ArrayList<>();
        for (String s : "Spades Hearts Clubs Diamonds".split(" "))
            for (String r : "Ace 2 3 4 5 6 7 8 9 10 Jack Queen King".split(" ")) deck.add(r + " of " + s);
        Collections.shuffle(deck);
        int stack = 20;
        System.out.println("Welcome to the table!");
        for (int i = 1; i < 6; i++) {
            System.out.println("You have " + stack + " chips.");
            int stake = 0;
            while (stake <= 0 || stake > stack) {
                System.out.print("How many do you stake? ");
                stake = sc.nextInt();
            }
            String pick = "";
            while (!(pick.equals("r") || pick.equals("b"))) {
                System.out.print("Pick a colour, r or b: ");
                pick = sc.next();
            }
            String card = deck.remove(0);
            System.out.println("Dealer turns the " + card);
            boolean black = card.endsWith("Spades") || card.endsWith("Clubs");
            if (black == pick.equals("b")) {
                stack += stake;
                System.out.println("Good call!");
            } else {
                stack -= stake;
                System.out.println("Bad luck.");
            }
            if (stack == 0) {
                System.out.println("No chips left. Game over.");
                return;
            }
        }
        System.out.println("You go home with " + stack + " chips.");
    }
}
