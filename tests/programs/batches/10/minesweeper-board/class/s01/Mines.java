import java.util.Random;
import java.util.Scanner;

public class Mines {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Random rnd = new Random();
        int n, m;
        do {
            System.out.print("Board size (3-8): ");
            n = in.nextInt();
        } while (n < 3 || n > 8);
        do {
            System.out.print("Mines: ");
            m = in.nextInt();
        } while (m < 1 || m >= n * n);
        int[][] grid = new int[n + 2][n + 2];
        for (int k = 0; k < m; k++) {
            grid[rnd.nextInt(n) + 1][rnd.nextInt(n) + 1] = 1;
        }
        for (int i = 1; i <= n; i++) {
            for (int j = 1; j <= n; j++) {
                if (j > 1) System.out.print(" ");
                if (grid[i][j] == 1) {
                    System.out.print("*");
                } else {
                    System.out.print(grid[i - 1][j - 1] + grid[i - 1][j] + grid[i - 1][j + 1] + grid[i][j - 1]
                            + grid[i][j + 1] + grid[i + 1][j - 1] + grid[i + 1][j] + grid[i + 1][j + 1]);
                }
            }
            System.out.println();
        }
    }
}
