import java.util.Scanner;

public class TreasureHunt {
    static void move(String m, int x, int y) {
        if (m.equals("U")) y++;
        if (m.equals("D")) y--;
        if (m.equals("L")) x--;
        if (m.equals("R")) x++;
    }

    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        int tx = (int) (Math.random() * 9) - 4, ty = (int) (Math.random() * 9) - 4, px = 0, py = 0;
        System.out.println("Welcome to treasure hunt!");
        System.out.println("Treasure coordinates randomly generated...");
        while (true) {
            System.out.println("Manhattan distance to chest: " + (Math.abs(tx - px) + Math.abs(ty - py)));
            System.out.print("Enter direction (U, D, L, R): ");
            move(input.next(), px, py);
            if (px == tx && py == ty) { System.out.println("Treasure found!"); break; }
            if (Math.abs(px) > 5 || Math.abs(py) > 5) { System.out.println("You reached the end of the cave... you lost!"); break; }
        }
    }
}
