import java.util.Scanner;

public class TreasureHunt {
    static int chestX() { return (int) (Math.random() * 9) - 4; }
    static int chestY() { return (int) (Math.random() * 9) - 4; }

    public static void main(String[] args) {
        int x = 0, y = 0;
        Scanner s = new Scanner(System.in);
        System.out.println("Welcome to treasure hunt!");
        System.out.println("Treasure coordinates randomly generated...");
        while (true) {
            int d = Math.abs(chestX() - x) + Math.abs(chestY() - y);
            if (d == 0) { System.out.println("Treasure found!"); return; }
            System.out.println("Manhattan distance to chest: " + d);
            System.out.print("Enter direction (U, D, L, R): ");
            char m = s.next().charAt(0);
            if (m == 'U') y++; else if (m == 'D') y--; else if (m == 'L') x--; else if (m == 'R') x++;
            if (Math.abs(x) > 5 || Math.abs(y) > 5) { System.out.println("You reached the end of the cave... you lost!"); return; }
        }
    }
}
