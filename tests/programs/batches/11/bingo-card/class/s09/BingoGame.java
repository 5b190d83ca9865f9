import java.util.Random;
import java.util.Scanner;

public class BingoGame {
    static boolean has(int[] column, int value) {
        for (int v : column) {
            if (v == value) return true;
        }
        return false;
    }

    public static void main(String[] args) {
        Scanner kb = new Scanner(System.in);
        Random gen = new Random();
        int total;
        while (true) {
            System.out.print("How many cards (1-3)? ");
            total = kb.nextInt();
            if (total > 0 && total < 4) break;
        }
        for (int card = 0; card < total; card++) {
            int[][] cols = new int[5][5];
            for (int c = 0; c < 5; c++) {
                int filled = 0;
                while (filled < 5) {
                    int v = gen.nextInt(15) + 15 * c + 1;
                    if (!has(cols[c], v)) cols[c][filled++] = v;
                }
            }
            System.out.println("Card " + card);
            System.out.println("  B  I  N  G  O");
            for (int r = 0; r < 5; r++) {
                for (int c = 0; c < 5; c++) {
                    if (r == 2 && c == 2) System.out.print(" **");
                    else System.out.printf("%3d", cols[c][r]);
                }
                System.out.println();
            }
        }
        System.out.println("Good luck!");
    }
}
