import java.util.*;

public class MemoryGame {
    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        List<Character> cards = new ArrayList<>(List.of('A', 'A', 'B', 'B', 'C', 'C'));
        Collections.shuffle(cards);
        boolean[] open = new boolean[6];
        int matches = 0;
        int rounds = 0;
        while (matches < 3) {
            String row = "Board:";
            for (int i = 0; i < 6; i++) row += open[i] ? " " + cards.get(i) : " #";
            System.out.println(row);
            System.out.print("Enter the first position: ");
            int a = s.nextInt();
            System.out.print("Enter the second position: ");
            int b = s.nextInt();
            if (a < 1 || a > 6 || b < 1 || a == b || open[a - 1] || open[b - 1]) {
                System.out.println("Invalid positions.");
                continue;
            }
            rounds++;
            char x = cards.get(a - 1);
            char y = cards.get(b - 1);
            System.out.println("Revealed: " + x + " " + y);
            if (x == y) {
                System.out.println("They match!");
                open[a - 1] = open[b - 1] = true;
                matches++;
            } else {
                System.out.println("They do not match.");
            }
        }
        System.out.println("Well done! Turns taken: " + rounds);
    }
}
