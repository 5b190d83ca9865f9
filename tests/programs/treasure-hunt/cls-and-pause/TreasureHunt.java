import java.util.Scanner;

public class TreasureHunt {
    public static void main(String[] args) throws Exception {
        new ProcessBuilder("cmd", "/c", "cls").inheritIO().start().waitFor();
        int cx = (int) Math.ceil(Math.random() * 9) - 5;
        int cy = (int) Math.ceil(Math.random() * 9) - 5;
        int x = 0, y = 0;
        Scanner s = new Scanner(System.in);
        System.out.println("Welcome to treasure hunt!");
        System.out.println("Treasure coordinates randomly generated...");
        String end = "";
        while (end.isEmpty()) {
            System.out.println("Manhattan distance to chest: " + (Math.abs(cx - x) + Math.abs(cy - y)));
            System.out.print("Enter direction (U, D, L, R): ");
            int i = "LRDU".indexOf(s.next());
            if (i < 2) x += 2 * i - 1; else y += 2 * i - 5;
            if (x == cx && y == cy) end = "Treasure found!";
            if (Math.abs(x) > 5 || Math.abs(y) > 5) end = "You reached the end of the cave... you lost!";
        }
        System.out.println(end);
        Runtime.getRuntime().exec(new String[] {"cmd", "/c", "pause"}).waitFor();
    }
}
