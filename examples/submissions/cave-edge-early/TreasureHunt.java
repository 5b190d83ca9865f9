import java.util.Scanner;

public class TreasureHunt {
    public static void main(String[] args) {
        Scanner keys = new Scanner(System.in);
        int boxX = (int) (Math.random() * 9) - 4;
        int boxY = (int) (Math.random() * 9) - 4;
        int x = 0;
        int y = 0;
        boolean over = false;

        System.out.println("Welcome to treasure hunt!");
        System.out.println("Treasure coordinates randomly generated...");
        while (!over) {
            int away = Math.abs(boxX - x) + Math.abs(boxY - y);
            System.out.println("Manhattan distance to chest: " + away);
            System.out.print("Enter direction (U, D, L, R): ");
            char key = keys.next().charAt(0);
            if (key == 'U') y++;
            if (key == 'D') y--;
            if (key == 'L') x--;
            if (key == 'R') x++;

            if (x == boxX && y == boxY) {
                System.out.println("Treasure found!");
                over = true;
            } else if (x >= 5 || x <= -5 || y >= 5 || y <= -5) {
                System.out.println("You reached the end of the cave... you lost!");
                over = true;
            }
        }
    }
}
