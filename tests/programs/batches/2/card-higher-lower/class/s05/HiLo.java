import java.util.*;

public class HiLo {
    public static void main(String[] args) {
        String[] face = {"2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"};
        ArrayList<Integer> pile = new ArrayList<>();
        for (int i = 0; i < 12; i++) pile.add(i);
        Collections.shuffle(pile);
        Scanner kb = new Scanner(System.in);
        System.out.println("Your card is " + face[pile.get(0)]);
        int hits = 0;
        for (int n = 1; n <= 5; n++) {
            String s = "";
            while (!s.matches("[hl]")) {
                System.out.print("h for higher, l for lower: ");
                s = kb.nextLine();
            }
            System.out.println("The new card is " + face[pile.get(n)]);
            if (pile.get(n) > pile.get(n - 1) == s.equals("h")) {
                hits++;
                System.out.println("Right!");
            } else System.out.println("Nope!");
        }
        System.out.println("Score: " + hits + " of 5");
    }
}
