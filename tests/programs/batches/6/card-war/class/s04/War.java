import java.util.*;

public class War {
    public static void main(String[] args) {
        List<String> ranks = List.of("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A");
        ArrayList<String> deck = new ArrayList<>();
        for (String r : ranks)
            for (char s : "CDHS".toCharArray())
                deck.add(r + s);
        Collections.shuffle(deck);

        Scanner scan = new Scanner(System.in);
        int rounds = 0;
        while (rounds < 1 || rounds > 26) {
            System.out.print("How many rounds (1-26)? ");
            rounds = scan.nextInt();
        }
        int w = 0, l = 0, t = 0;
        for (int i = 0; i < rounds; i++) {
            String p = deck.get(i);
            String c = deck.get(i + 1);
            System.out.println("Round " + (i + 1) + ": you " + p + ", computer " + c);
            int pv = ranks.indexOf(p.substring(0, p.length() - 1));
            int cv = ranks.indexOf(c.substring(0, c.length() - 1));
            if (pv == cv) {
                t++;
                System.out.println("Tie.");
            } else if (pv > cv) {
                w++;
                System.out.println("You win the round.");
            } else {
                l++;
                System.out.println("Computer wins the round.");
            }
        }
        System.out.println("Wins: " + w + ", losses: " + l + ", ties: " + t);
    }
}
