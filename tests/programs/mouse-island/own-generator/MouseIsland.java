import java.util.Scanner;

public class MouseIsland {
    public static void main(String[] args) {
        long seed = System.nanoTime();
        System.out.println("Welcome to Mouse Island!");
        System.out.print("Maximum number of steps: ");
        int n = new Scanner(System.in).nextInt();
        int x = 0, y = 0;
        for (int i = 1; i <= n; i++) {
            seed = seed * 6364136223846793005L + 1442695040888963407L;
            int d = (int) (seed >>> 62);
            if (d == 0) x++; else if (d == 1) x--; else if (d == 2) y++; else y--;
            System.out.println("Step " + i + ": " + "RLUD".charAt(d) + " [" + x + "," + y + "]");
            if (Math.abs(x) > 7 || Math.abs(y) > 7) {
                System.out.println("The mouse fell into the water after " + i + " steps.");
                return;
            }
            if (x % 7 == 0 && y % 7 == 0 && (x != 0 || y != 0)) {
                System.out.println("The mouse escaped over a bridge after " + i + " steps.");
                return;
            }
        }
        System.out.println("The mouse is stuck on the island after " + n + " steps.");
    }
}
