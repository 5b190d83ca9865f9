import java.util.Scanner;

public class Noughts {
    static char[][] g = {{'.', '.', '.'}, {'.', '.', '.'}, {'.', '.', '.'}};

    static void print() {
        for (char[] row : g) {
            for (char c : row) System.out.print(c + " ");
            System.out.println();
        }
    }

    static boolean three(char a, char b, char c) {
        return a != '.' && a == b && b == c;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        System.out.println("Welcome to noughts and crosses!");
        print();
        char who = 'O';
        boolean won = false;
        for (int t = 0; t < 9 && !won; t++) {
            who = who == 'X' ? 'O' : 'X';
            int r, c;
            while (true) {
                System.out.print(who + " to move. Which cell? ");
                int n = sc.nextInt() - 1;
                r = n / 3;
                c = n % 3;
                if (n < 0 || n > 8) System.out.println("That is off the board.");
                else if (g[r][c] != '.') System.out.println("Somebody is already there.");
                else break;
            }
            g[r][c] = who;
            print();
            won = three(g[r][0], g[r][1], g[r][2]) || three(g[0][c], g[1][c], g[2][c])
                || three(g[0][0], g[1][1], g[2][2]) || three(g[0][2], g[1][1], g[2][0]);
        }
        System.out.println(won ? "The winner is " + who + "!" : "It's a tie!");
    }
}
