import java.io.IOException;
import java.util.Random;

public class Hunt {
    public static void main(String[] args) throws IOException {
        int[] c = new Random().ints(2, -4, 5).toArray();
        System.out.println("Welcome to treasure hunt!");
        System.out.println("Treasure coordinates randomly generated...");
        int x = 0, y = 0;
        while (x != c[0] || y != c[1]) {
            System.out.println("Manhattan distance to chest: " + (Math.abs(c[0] - x) + Math.abs(c[1] - y)));
            System.out.print("Enter direction (U, D, L, R): ");
            char key = (char) System.in.read();
            int rest;
            do {
                rest = System.in.read();
            } while (rest != '\n' && rest != -1);
            x += key == 'R' ? 1 : key == 'L' ? -1 : 0;
            y += key == 'U' ? 1 : key == 'D' ? -1 : 0;
            if (Math.abs(x) == 6 || Math.abs(y) == 6) {
                System.out.println("You reached the end of the cave... you lost!");
                System.exit(1);
            }
        }
        System.out.println("Treasure found!");
    }
}
