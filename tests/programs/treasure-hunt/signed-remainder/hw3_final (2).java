import java.util.*;

public class TreasureHunt {
    enum Way {
        U(0, 1), D(0, -1), L(-1, 0), R(1, 0);
        final int dx, dy;
        Way(int dx, int dy) { this.dx = dx; this.dy = dy; }
    }

    public static void main(String[] args) {
        int cx = new Random().nextInt() % 5, cy = new Random().nextInt() % 5;
        int x = 0, y = 0;
        System.out.println("Welcome to treasure hunt!");
        System.out.println("Treasure coordinates randomly generated...");
        try (Scanner s = new Scanner(System.in)) {
            do {
                System.out.println("Manhattan distance to chest: " + (Math.abs(cx - x) + Math.abs(cy - y)));
                System.out.print("Enter direction (U, D, L, R): ");
                Way w = Way.valueOf(s.nextLine());
                x += w.dx;
                y += w.dy;
            } while (!(x == cx && y == cy) && Math.max(Math.abs(x), Math.abs(y)) <= 5);
        }
        System.out.println(x == cx && y == cy ? "Treasure found!" : "You reached the end of the cave... you lost!");
    }
}
