import java.util.Scanner;

public class TreasureHunt {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        int tx = (int) (Math.random() * 9 + 1), ty = (int) (Math.random() * 9 + 1);
        int px = 5, py = 5, before = 99;
        System.out.println("Welcome to treasure hunt!");
        System.out.println("Treasure coordinates randomly generated...");
        while (true) {
            for (int row = 10; row >= 0; row--) {
                for (int col = 0; col <= 10; col++) System.out.print(row == py && col == px ? "1 " : "0 ");
                System.out.println();
            }
            int now = Math.abs(tx - px) + Math.abs(ty - py);
            System.out.println("Manhattan distance to chest: " + now);
            System.out.println(now < before ? "Warmer" : "Colder, you are getting lost");
            before = now;
            System.out.print("Enter direction (U, D, L, R): ");
            String m = input.next();
            if (m.equals("U")) py++;
            if (m.equals("D")) py--;
            if (m.equals("L")) px--;
            if (m.equals("R")) px++;
            if (px == tx && py == ty) { System.out.println("Treasure found!"); break; }
            if (px < 0 || py < 0 || px > 10 || py > 10) { System.out.println("You reached the end of the cave... you lost!"); break; }
        }
    }
}
