import java.util.Scanner;

public class TicTacToe {
    static final int[][] LINES = {{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6}, {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}};

    static void show(char[] b) {
        for (int i = 0; i < 9; i += 3) System.out.println(b[i] + " " + b[i + 1] + " " + b[i + 2]);
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        char[] board = ".........".toCharArray();
        show(board);
        int moves = 0;
        while (moves < 9) {
            char player = moves % 2 == 0 ? 'X' : 'O';
            System.out.print("Player " + player + ", square: ");
            int square = in.nextInt();
            if (square < 1 || square > 9) {
                System.out.println("No such square.");
            } else if (board[square - 1] != '.') {
                System.out.println("That square is taken.");
            } else {
                board[square - 1] = player;
                moves++;
                show(board);
                for (int[] line : LINES) {
                    if (board[line[0]] == player && board[line[1]] == player && board[line[2]] == player) {
                        System.out.println(player + " wins!");
                        return;
                    }
                }
            }
        }
        System.out.println("Draw.");
    }
}
