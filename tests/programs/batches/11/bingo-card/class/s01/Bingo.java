import java.util.Random;
import java.util.Scanner;

public class Bingo {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Random r = new Random();
        int n;
        do {
            System.out.print("How many cards (1-3)? ");
            n = in.nextInt();
        } while (n < 1 || n > 3);
        for (int k = 1; k <= n; k++) {
            boolean[] used = new boolean[76];
            System.out.println("Card " + k);
            System.out.println("  B  I  N  G  O");
            for (int row = 0; row < 5; row++) {
                for (int col = 0; col < 5; col++) {
                    if (row == 2 && col == 2) {
                        System.out.print(" **");
                        continue;
                    }
                    int x;
                    do {
                        x = col * 15 + 1 + r.nextInt(15);
                    } while (used[x]);
                    used[x] = true;
                    System.out.printf("%3d", x);
                }
                System.out.println();
            }
        }
        System.out.println("Good luck!");
    }
}
