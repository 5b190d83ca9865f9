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
            String m = s.next();
            while (m != "U" && m != "D" && m != "L" && m != "R") {
                System.out.print("Not a direction, try again: ");
                m = s.next();
            }
            if (m == "U") y++; else if (m == "D") y--; else if (m == "L") x--; else x++;
            if (Math.abs(x) > 5 || Math.abs(y) > 5) { System.out.println("You reached the end of the cave... you lost!"); return; }
        }
        System.out.println("Treasure found!");
    }
}
