import java.util.Scanner;

public class MouseIsland {
    static Scanner in = new Scanner(System.in);

    public static void main(String[] args) {
        System.out.println("Welcome to Mouse Island!");
        while (true) {
            System.out.print("Type 1 to play or 2 to quit: ");
            if (in.nextInt() != 1) break;
            System.out.print("Maximum number of steps: ");
            System.out.println("The mouse " + play(in.nextInt()) + " steps.");
        }
    }

    static String play(int n) {
        int x = 0, y = 0;
        for (int i = 1; i <= n; i++) {
            int d = (int) Math.round(Math.random() * 4) % 4;
            if (d == 0) x++; else if (d == 1) x--; else if (d == 2) y++; else y--;
            System.out.println("Step " + i + ": " + "RLUD".charAt(d) + " [" + x + "," + y + "]");
            if (Math.abs(x) > 7 || Math.abs(y) > 7) return "fell into the water after " + i;
            if (x % 7 == 0 && y % 7 == 0 && (x != 0 || y != 0)) return "escaped over a bridge after " + i;
        }
        return "is stuck on the island after " + n;
    }
}
