import java.util.Random;
import java.util.Scanner;

public class MouseIsland {
    public static void main(String[] args) {
        Random dice = new Random();
        String[] letters = {"R", "L", "U", "D"};
        int[] acrossBy = {1, -1, 0, 0};
        int[] upBy = {0, 0, 1, -1};

        System.out.println("Welcome to Mouse Island!");
        System.out.print("Maximum number of steps: ");
        int n = new Scanner(System.in).nextInt();

        int x = 0, y = 0;
        for (int step = 1; step <= n; step++) {
            int way = dice.nextInt(3); // 0 to 3
            x += acrossBy[way];
            y += upBy[way];
            System.out.printf("Step %d: %s [%d,%d]%n", step, letters[way], x, y);

            if (Math.abs(x) > 7 || Math.abs(y) > 7) {
                System.out.printf("The mouse fell into the water after %d steps.%n", step);
                return;
            }
            if (x % 7 == 0 && y % 7 == 0 && (x != 0 || y != 0)) {
                System.out.printf("The mouse escaped over a bridge after %d steps.%n", step);
                return;
            }
        }
        System.out.printf("The mouse is stuck on the island after %d steps.%n", n);
    }
}
