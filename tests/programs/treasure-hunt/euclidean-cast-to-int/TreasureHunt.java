import java.util.Scanner;

public class TreasureHunt {
    public static void main(String[] args) {
        int cx = (int) (Math.random() * 9) - 4, cy = (int) (Math.random() * 9) - 4, x = 0, y = 0;
        Scanner s = new Scanner(System.in);
        System.out.println("Welcome to treasure hunt!");
        System.out.println("Treasure coordinates randomly generated...");
        while (x != cx || y != cy) {
            System.out.println("Manhattan distance to chest: " + (int) Math.sqrt(Math.pow(cx - x, 2) + Math.pow(cy - y, 2)));
            System.out.print("Enter direction (U, D, L, R): ");
            char m = s.next().charAt(0);
            if (m == 'U') y++; else if (m == 'D') y--; else if (m == 'L') x--; else if (m == 'R') x++;
            if (Math.abs(x) > 5 || Math.abs(y) > 5) { System.out.println("You reached the end of the cave... you lost!"); return; }
        }
        System.out.println("Treasure found!");
    }
}
