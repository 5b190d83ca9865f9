import java.util.Scanner;

public class TreasureHunt {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        System.out.println("Welcome to treasure hunt!");
        System.out.print("Are you ready to play? (y/n) ");
        if (!input.next().equalsIgnoreCase("y")) return;
        int tx = (int) Math.rint(Math.random() * 8 - 4), ty = (int) Math.rint(Math.random() * 8 - 4);
        int px = 0, py = 0;
        System.out.println("Treasure coordinates randomly generated...");
        while (true) {
            System.out.println("Manhattan distance to chest: " + (Math.abs(tx - px) + Math.abs(ty - py)));
            System.out.print("Enter direction (U, D, L, R): ");
            String m = input.next();
            if (m.equals("U")) py++;
            if (m.equals("D")) py--;
            if (m.equals("L")) px--;
            if (m.equals("R")) px++;
            if (px == tx && py == ty) { System.out.println("Treasure found!"); break; }
            if (Math.abs(px) > 5 || Math.abs(py) > 5) { System.out.println("You reached the end of the cave... you lost!"); break; }
        }
    }
}
