import java.util.Scanner;

public class TreasureHunt {
    public static void main(String[] args) {
        char[][] cave = new char[11][11];
        int r = 0, c = 0;
        while (r < 1 || r > 9) r = (int) (Math.random() * 100);
        while (c < 1 || c > 9) c = (int) (Math.random() * 100);
        cave[r][c] = '$';
        int row = 5, col = 5;
        Scanner s = new Scanner(System.in);
        System.out.println("Welcome to treasure hunt!");
        System.out.println("Treasure coordinates randomly generated...");
        try {
            while (cave[row][col] != '$') {
                System.out.println("Manhattan distance to chest: " + (Math.abs(r - row) + Math.abs(c - col)));
                System.out.print("Enter direction (U, D, L, R): ");
                String m = s.nextLine();
                if (m.contains("U")) row--;
                if (m.contains("D")) row++;
                if (m.contains("L")) col--;
                if (m.contains("R")) col++;
            }
            System.out.println("Treasure found!");
        } catch (Exception e) {
            System.out.println("You reached the end of the cave... you lost!");
        }
    }
}
