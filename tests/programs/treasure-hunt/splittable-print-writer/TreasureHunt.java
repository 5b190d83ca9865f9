import java.awt.Point;
import java.io.PrintWriter;
import java.util.*;

public class TreasureHunt {
    public static void main(String[] args) {
        SplittableRandom r = new SplittableRandom();
        PrintWriter out = new PrintWriter(System.out, true);
        Scanner s = new Scanner(System.in);
        Point chest = new Point(r.nextInt(-4, 5), r.nextInt(-4, 5));
        Point me = new Point();
        out.println("Welcome to treasure hunt!");
        out.println("Treasure coordinates randomly generated...");
        while (!me.equals(chest)) {
            out.println("Manhattan distance to chest: " + (Math.abs(chest.x - me.x) + Math.abs(chest.y - me.y)));
            out.print("Enter direction (U, D, L, R): ");
            out.flush();
            String m = s.next();
            if (m.equals("U")) me.translate(0, 1);
            if (m.equals("D")) me.translate(0, -1);
            if (m.equals("L")) me.translate(-1, 0);
            if (m.equals("R")) me.translate(1, 0);
            if (Math.abs(me.x) > 5 || Math.abs(me.y) > 5) {
                System.err.println("You reached the end of the cave... you lost!");
                return;
            }
        }
        out.println("Treasure found!");
    }
}
