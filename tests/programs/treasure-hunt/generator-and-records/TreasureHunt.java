import java.util.Scanner;
import java.util.random.RandomGenerator;

public class TreasureHunt {
    record Cell(int x, int y) {
        int to(Cell o) { return Math.abs(x - o.x) + Math.abs(y - o.y); }
    }

    public static void main(String[] args) {
        var rng = RandomGenerator.getDefault();
        var in = new Scanner(System.in);
        var chest = new Cell(rng.nextInt(-4, 5), rng.nextInt(-4, 5));
        var me = new Cell(0, 0);
        System.out.print("""
            Welcome to treasure hunt!
            Treasure coordinates randomly generated...
            """);
        while (!me.equals(chest) && Math.abs(me.x()) <= 5 && Math.abs(me.y()) <= 5) {
            System.out.println("Manhattan distance to chest: %d".formatted(me.to(chest)));
            System.out.print("Enter direction (U, D, L, R): ");
            me = switch (in.next()) {
                case "U" -> new Cell(me.x(), me.y() + 1);
                case "D" -> new Cell(me.x(), me.y() - 1);
                case "L" -> new Cell(me.x() - 1, me.y());
                case "R" -> new Cell(me.x() + 1, me.y());
                default -> me;
            };
        }
        System.out.println(me.equals(chest) ? "Treasure found!" : "You reached the end of the cave... you lost!");
    }
}
