import java.util.Scanner;

public class TreasureHunt {
    public static void main(String[] args) {
        int cx = (int) (Math.random() * 9) - 4, cy = (int) (Math.random() * 9) - 4, x = 0, y = 0;
        Scanner s = new Scanner(System.in);
        System.out.println("Welcome to treasure hunt!");
        System.out.println("Treasure coordinates randomly generated...");
        while (x != cx || y != cy) {
            System.out.println("Manhattan distance to chest: " + (Math.abs(cx - x) + Math.abs(cy - y)));
            System.out.print("Enter direction (U, D, L, R): ");
            char m = s.next().charAt(0);
            if (m == 'U') y += 1;
            if (m == 'D') y -= 1;
            if (m == 'L') x =- 1;
            if (m == 'R') x += 1;
            if (Math.abs(x) > 5 || Math.abs(y) > 5) { System.out.println("You reached the end of the cave... you lost!"); return; }
        }
        System.out.println("Treasure found!");
    }
}
