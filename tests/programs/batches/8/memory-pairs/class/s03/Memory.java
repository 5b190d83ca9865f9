import java.util.Random;
import java.util.Scanner;

public class Memory {
    static char[] card = new char[7];
    static boolean[] up = new boolean[7];

    static boolean free(int p) {
        return p >= 1 && p <= 6 && !up[p];
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        Random r = new Random();
        for (char c : "AABBCC".toCharArray()) {
            int p;
            do {
                p = r.nextInt(6) + 1;
            } while (card[p] != 0);
            card[p] = c;
        }
        int pairs = 0, turns = 0;
        while (pairs < 3) {
            System.out.print("Cards:");
            for (int p = 1; p <= 6; p++) System.out.print(" " + (up[p] ? card[p] : '*'));
            System.out.println();
            System.out.print("First card: ");
            int a = sc.nextInt();
            System.out.print("Second card: ");
            int b = sc.nextInt();
            if (!free(a) || !free(b) || a == b) {
                System.out.println("Bad pick.");
                continue;
            }
            turns++;
            System.out.println("You turned " + card[a] + " and " + card[b]);
            if (card[a] == card[b]) {
                up[a] = true;
                up[b] = true;
                pairs++;
                System.out.println("Match!");
            } else {
                System.out.println("No match.");
            }
        }
        System.out.println("All pairs found in " + turns + " turns.");
    }
}
