import java.util.Scanner;

public class TreasureHunt {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        int tx = (int) (Math.random() * 9) - 4;
        int ty = (int) (Math.random() * 9) - 4;
        int px = 0, py = 0;
        int dist = Math.abs(tx) + Math.abs(ty);
        System.out.println("Welcome to treasure hunt!");
        System.out.println("Treasure coordinates randomly generated...");
        while (px != tx || py != ty) {
            System.out.println("Manhattan distance to chest: " + dist);
            System.out.print("Enter direction (U, D, L, R): ");
            String m = input.next();
            if (m.equals("U")) {
                py++;
                dist = Math.abs(tx - px) + Math.abs(ty - py);
            } else if (m.equals("D")) {
                py--;
            } else if (m.equals("L")) {
                px--;
                dist = Math.abs(tx - px) + Math.abs(ty - py);
            } else if (m.equals("R")) {
                px++;
                dist = Math.abs(tx - px) + Math.abs(ty - py);
            }
            if (Math.abs(px) > 5 || Math.abs(py) > 5) {
                System.out.println("You reached the end of the cave... you lost!");
                System.exit(0);
            }
        }
        System.out.println("Treasure found!");
    }
}
