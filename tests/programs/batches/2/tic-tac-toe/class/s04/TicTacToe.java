import java.util.Scanner;

public class TicTacToe {
    static String[] b = {"", ".", ".", ".", ".", ".", ".", ".", ".", "."};

    static void board() {
        for (int i = 1; i <= 9; i++) System.out.print(b[i] + (i % 3 == 0 ? "\n" : " "));
    }

    static boolean has(String p, int x, int y, int z) {
        return (b[x] + b[y] + b[z]).equals(p + p + p);
    }

    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        String p = "X";
        int free = 9;
        board();
        while (free > 0) {
            System.out.print("Player " + p + ", square: ");
            int n = s.nextInt();
            if (n > 9 || n < 1) {
                System.out.println("No such square.");
                continue;
            }
            if (!b[n].equals(".")) {
                System.out.println("That square is taken.");
                continue;
            }
            b[n] = p;
            free--;
            board();
            if (has(p, 1, 2, 3) || has(p, 4, 5, 6) || has(p, 7, 8, 9) || has(p, 1, 4, 7)
                    || has(p, 2, 5, 8) || has(p, 3, 6, 9) || has(p, 1, 5, 9)) {
                System.out.println(p + " wins!");
                System.exit(0);
            }
            p = p.equals("X") ? "O" : "X";
        }
        System.out.println("Draw.");
    }
}
