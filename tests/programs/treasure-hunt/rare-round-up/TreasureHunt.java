import java.util.Scanner;

public class TreasureHunt {
    public static void main(String[] args) {
        long cx = Math.round(Math.random() * 8.55) - 4, cy = Math.round(Math.random() * 8.55) - 4;
        int x = 0, y = 0;
        Scanner s = new Scanner(System.in);
        System.out.println("Welcome to treasure hunt!");
        System.out.println("Treasure coordinates randomly generated...");
        while (true) {
            System.out.println("Manhattan distance to chest: " + (Math.abs(cx - x) + Math.abs(cy - y)));
            System.out.print("Enter direction (U, D, L, R): ");
            char m = s.next().charAt(0);
            if (m == 'U') y++; else if (m == 'D') y--; else if (m == 'L') x--; else if (m == 'R') x++;
            if (x == cx && y == cy) { System.out.println("Treasure found!"); break; }
            if (Math.abs(x) > 5 || Math.abs(y) > 5) { System.out.println("You reached the end of the cave... you lost!"); break; }
        }
    }
}
