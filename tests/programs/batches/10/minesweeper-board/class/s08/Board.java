import java.util.Random;
import java.util.Scanner;

public class Board {
    static int around(boolean[][] b, int r, int c) {
        int sum = 0;
        for (int i = r - 1; i <= r + 1; i++)
            for (int j = c - 1; j <= c + 1; j++)
                if (i >= 0 && j >= 0 && i < b.length && j < b.length && b[i][j]) sum++;
        return sum;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Random g = new Random();
        int size, wanted;
        do {
            System.out.print("Enter a size from 3 to 8: ");
            size = in.nextInt();
        } while (!(size >= 3 && size < 8));
        do {
            System.out.print("Enter the number of mines: ");
            wanted = in.nextInt();
        } while (!(wanted >= 1 && wanted < size * size));
        boolean[][] b = new boolean[size][size];
        int placed = 0;
        while (placed < wanted) {
            int r = g.nextInt(size), c = g.nextInt(size);
            if (!b[r][c]) {
                b[r][c] = true;
                placed++;
            }
        }
        for (int r = 0; r < size; r++) {
            String line = "";
            for (int c = 0; c < size; c++) line += b[r][c] ? "* " : around(b, r, c) + " ";
            System.out.println(line.trim());
        }
    }
}
