import java.util.Scanner;

public class Minesweeper {
    static Scanner scan = new Scanner(System.in);

    static int read(String question, int min, int max) {
        System.out.println(question);
        int v = scan.nextInt();
        while (v < min || v > max) {
            System.out.println("Out of range, try again.");
            v = scan.nextInt();
        }
        return v;
    }

    public static void main(String[] args) {
        System.out.println("Welcome to the minefield maker!");
        int n = read("Length of a side?", 3, 8);
        int left = read("Number of mines to hide?", 1, n * n - 1);
        boolean[][] mine = new boolean[n][n];
        int[][] near = new int[n][n];
        while (left > 0) {
            int c = (int) (Math.random() * n);
            int r = (int) (Math.random() * n);
            if (mine[r][c]) continue;
            mine[r][c] = true;
            left--;
            for (int i = Math.max(0, r - 1); i <= Math.min(n - 1, r + 1); i++)
                for (int j = Math.max(0, c - 1); j <= Math.min(n - 1, c + 1); j++)
                    near[i][j]++;
        }
        System.out.println();
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) System.out.print(mine[r][c] ? "* " : near[r][c] + " ");
            System.out.println();
        }
    }
}
