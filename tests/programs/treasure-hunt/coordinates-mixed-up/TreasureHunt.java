import java.util.Scanner;

public class TreasureHunt {
    static int manhattan(int x1, int x2, int y1, int y2) {
        return Math.abs(x1 - x2) + Math.abs(y1 - y2);
    }

    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        int tx = (int) (Math.random() * 9) - 4, ty = (int) (Math.random() * 9) - 4, px = 0, py = 0;
        System.out.println("Welcome to treasure hunt!");
        System.out.println("Treasure coordinates randomly generated...");
        while (true) {
            System.out.println("Manhattan distance to chest: " + manhattan(px, py, tx, ty));
            System.out.print("Enter direction (U, D, L, R): ");
            String m = input.next();
            if (m.equals("U")) py++;
            if (m.equals("D")) py--;
            if (m.equals("L")) px--;
            if (m.equals("R")) px++;
            if (px == tx && py == ty) { System.out.println("Treasure found!"); break; }
            if (Math.abs(px) > 5 || Math.abs(py) > 5) { System.out.println("You reached the end of the cave... you lost!"); break; }
        }
    }
}
