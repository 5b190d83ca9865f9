import java.util.Scanner;

public class TreasureHunt {
    public static void main(String[] args) {
        Scanner keys = new Scanner(System.in);
        int chestX = (int) (Math.random() * 9) - 4;
        int chestY = (int) (Math.random() * 9) - 4;
        int x = 0;
        int y = 0;

        System.out.println("Welcome to treasure hunt!");
        System.out.println("Treasure coordinates randomly generated...");
        do {
            System.out.println("Manhattan distance to chest: " + (Math.abs(chestX - x) + Math.abs(chestY - y)));
            System.out.print("Enter direction (U, D, L, R): ");
            switch (keys.nextLine()) {
                case "L":
                    x--;
                    break;
                case "U":
                    y++;
                case "R":
                    x++;
                    break;
                case "D":
                    y--;
                    break;
            }
        } while ((x != chestX || y != chestY) && Math.abs(x) <= 5 && Math.abs(y) <= 5);

        if (x == chestX && y == chestY) {
            System.out.println("Treasure found!");
        } else {
            System.out.println("You reached the end of the cave... you lost!");
        }
    }
}
