import java.util.Random;
import java.util.Scanner;

public class TreasureHunt {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Random dice = new Random();
        int goldX = dice.nextInt(9) - 4;
        int goldY = dice.nextInt(9) - 4;
        int x = 0;
        int y = 0;

        System.out.println("Welcome to treasure hunt!");
        System.out.println("Treasure coordinates randomly generated...");
        while (true) {
            System.out.println("Manhattan distance to chest: " + (Math.abs(goldX - x) + Math.abs(goldY - y)));
            System.out.print("Enter direction (U, D, L, R): ");
            switch (in.next()) {
                case "U": y++; break;
                case "D": y--; break;
                case "L": x--; break;
                case "R": x++; break;
            }
            if (x == goldX && y == goldY) {
                System.out.println("Treasure found!");
                System.exit(0);
            }
            if (Math.abs(x) > 5 || Math.abs(y) > 5) {
                System.out.println("You reached the end of the cave... you lost!");
                System.exit(0);
            }
        }
    }
}
