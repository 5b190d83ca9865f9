import java.io.*;
import java.util.Random;

public class TreasureHunt {
    static Random r = new Random();

    static long pick() {
        long n;
        do {
            n = Math.round(r.nextGaussian() * 3);
        } while (n < -4 || n > 4);
        return n;
    }

    static String read() throws IOException {
        return new BufferedReader(new InputStreamReader(System.in)).readLine();
    }

    public static void main(String[] args) throws Exception {
        long dx = pick(), dy = pick(), x = 0, y = 0;
        System.out.println("Welcome to treasure hunt!");
        System.out.println("Treasure coordinates randomly generated...");
        for (;;) {
            System.out.println("Manhattan distance to chest: " + (Math.abs(dx - x) + Math.abs(dy - y)));
            System.out.print("Enter direction (U, D, L, R): ");
            String s = read();
            if ("U".equals(s)) y++;
            else if ("D".equals(s)) y--;
            else if ("L".equals(s)) x--;
            else if ("R".equals(s)) x++;
            if (x == dx && y == dy) { System.out.println("Treasure found!"); return; }
            if (x < -5 || y < -5 || x > 5 || y > 5) { System.out.println("You reached the end of the cave... you lost!"); return; }
        }
    }
}
