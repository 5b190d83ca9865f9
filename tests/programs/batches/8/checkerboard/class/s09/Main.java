import java.util.Scanner;

public class Main {
    static int ask(Scanner s, String text, int lo, int hi) {
        for (;;) {
            System.out.print(text + " (" + lo + "-" + hi + "): ");
            int v = s.nextInt();
            if (lo <= v && v <= hi) return v;
            System.out.println("Out of range.");
        }
    }

    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        String again;
        do {
            int n = ask(s, "Squares per side", 2, 8);
            int z = ask(s, "Square size", 1, 4);
            char[][] grid = new char[n * z][n * z];
            for (int i = 0; i < n * z; i++) {
                for (int j = 0; j < n * z; j++) {
                    grid[i][j] = (i / z + j / z) % 2 == 0 ? '#' : '.';
                }
            }
            for (char[] line : grid) System.out.println(line);
            System.out.println("Dark squares: " + (n * n / 2 + n % 2));
            System.out.print("Draw another? (y/n) ");
            again = s.next();
        } while (again.equalsIgnoreCase("y"));
    }
}
