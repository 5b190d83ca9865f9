import java.util.*;

public class Draw {
    public static void main(String[] args) {
        String[] ranks = "2,3,4,5,6,7,8,9,10,J,Q,K,A".split(",");
        String[] suits = "C,D,H,S".split(",");
        ArrayList<String[]> deck = new ArrayList<>();
        for (String s : suits)
            for (String r : ranks)
                deck.add(new String[] {r, s});
        Collections.shuffle(deck, new Random(52));
        String[][] h = {deck.remove(0), deck.remove(0), deck.remove(0)};
        System.out.print("Your hand:");
        for (String[] c : h) System.out.print(" " + c[0] + c[1]);
        System.out.println();
        Scanner kb = new Scanner(System.in);
        int n;
        while (true) {
            System.out.print("Swap which card (1-3, 0 for none)? ");
            n = kb.nextInt();
            if (n >= 0 && n <= 3) break;
        }
        if (n >= 1) h[n - 1] = deck.remove(0);
        System.out.print("Final hand:");
        for (String[] c : h) System.out.print(" " + c[0] + c[1]);
        System.out.println();
        boolean ab = h[0][0].equals(h[1][0]), bc = h[1][0].equals(h[2][0]), ac = h[0][0].equals(h[2][0]);
        if (ab && bc) System.out.println("Three of a kind!");
        else if (h[0][1].equals(h[1][1]) && h[1][1].equals(h[2][1])) System.out.println("Flush!");
        else if (ab || bc || ac) System.out.println("Pair!");
        else System.out.println("Nothing.");
    }
}
