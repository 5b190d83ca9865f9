import java.util.*;

public class TreasureHunt {
    public static void main(String[] args) {
        Random r = new Random();
        int cx = r.nextInt(5) - r.nextInt(5), cy = r.nextInt(5) - r.nextInt(5);
        int x = 0, y = 0;
        String state = "on";
        Scanner s = new Scanner(System.in);
        System.out.println("Welcome to treasure hunt!");
        System.out.println("Treasure coordinates randomly generated...");
        while (state == "on") {
            System.out.println("Manhattan distance to chest: " + (Math.abs(cx - x) + Math.abs(cy - y)));
            System.out.print("Enter direction (U, D, L, R): ");
            switch (s.next()) {
                case "U": y += 2;
                case "D": y--; break;
                case "R": x += 2;
                case "L": x--;
            }
            if (x == cx && y == cy) state = "Treasure found!";
            if (Math.abs(x) > 5 || Math.abs(y) > 5) state = "You reached the end of the cave... you lost!";
        }
        System.out.println(state);
    }
}
