import java.util.*;
import java.util.concurrent.TimeUnit;

public class TreasureHunt {
    public static void main(String[] args) throws InterruptedException {
        Random r = new Random();
        Scanner s = new Scanner(System.in);
        System.out.println("Welcome to treasure hunt!");
        Thread.sleep(1500);
        int cx = Math.abs(r.nextInt()) % 9 - 4;
        int cy = Math.abs(r.nextInt()) % 9 - 4;
        System.out.print("Treasure coordinates randomly generated");
        for (int i = 0; i < 3; i++) {
            TimeUnit.MILLISECONDS.sleep(400);
            System.out.print(".");
        }
        System.out.println();
        int x = 0, y = 0, d = Math.abs(cx) + Math.abs(cy);
        while (d != 0 && Math.abs(x) < 6 && Math.abs(y) < 6) {
            System.out.println("Manhattan distance to chest: " + d);
            System.out.print("Enter direction (U, D, L, R): ");
            String m = s.next();
            if (m.equalsIgnoreCase("u")) y++;
            if (m.equalsIgnoreCase("d")) y--;
            if (m.equalsIgnoreCase("l")) x--;
            if (m.equalsIgnoreCase("r")) x++;
            d = Math.abs(cx - x) + Math.abs(cy - y);
        }
        System.out.println(d == 0 ? "Treasure found!" : "You reached the end of the cave... you lost!");
    }
}
