import java.util.*;

public class TreasureHunt {
    static Scanner in = new Scanner(System.in);

    public static void main(String[] args) {
        String again;
        do {
            play();
            System.out.print("Would you like to play again? (y/n): ");
            again = in.next();
        } while (!again.equalsIgnoreCase("n"));
        System.out.println("Thanks for playing treasure hunt!");
    }

    static void play() {
        Random r = new Random(System.nanoTime());
        int cx = r.nextInt(9) - 4, cy = r.nextInt(9) - 4, x = 0, y = 0;
        System.out.println("Welcome to treasure hunt!");
        System.out.println("Treasure coordinates randomly generated...");
        while (x != cx || y != cy) {
            System.out.println("Manhattan distance to chest: " + (Math.abs(cx - x) + Math.abs(cy - y)));
            System.out.print("Enter direction (U, D, L, R): ");
            String m = in.next();
            if (m.equals("U")) y++;
            if (m.equals("D")) y--;
            if (m.equals("L")) x--;
            if (m.equals("R")) x++;
            if (Math.abs(x) > 5 || Math.abs(y) > 5) {
                System.out.println("You reached the end of the cave... you lost!");
                return;
            }
        }
        System.out.println("Treasure found!");
    }
}
