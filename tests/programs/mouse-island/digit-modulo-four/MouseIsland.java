import java.util.Random;
import java.util.Scanner;

public class MouseIsland {
    static Random random = new Random();

    static void walk(int x, int y, int step, int n) {
        if (Math.abs(x) > 7 || Math.abs(y) > 7) {
            System.out.println("The mouse fell into the water after " + step + " steps.");
        } else if (x % 7 == 0 && y % 7 == 0 && !(x == 0 && y == 0)) {
            System.out.println("The mouse escaped over a bridge after " + step + " steps.");
        } else if (step == n) {
            System.out.println("The mouse is stuck on the island after " + step + " steps.");
        } else {
            int d = random.nextInt(10) % 4;
            x += new int[] {1, -1, 0, 0}[d];
            y += new int[] {0, 0, 1, -1}[d];
            System.out.println("Step " + (step + 1) + ": " + "RLUD".charAt(d) + " [" + x + "," + y + "]");
            walk(x, y, step + 1, n);
        }
    }

    public static void main(String[] args) {
        System.out.print("Welcome to Mouse Island!\nMaximum number of steps: ");
        walk(0, 0, 0, new Scanner(System.in).nextInt());
    }
}
