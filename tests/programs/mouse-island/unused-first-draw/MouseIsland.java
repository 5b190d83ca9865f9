import java.util.*;

public class MouseIsland {
    public static void main(String[] args) {
        Random random = new Random();
        Scanner in = new Scanner(System.in);
        int direction = random.nextInt(4);
        int n;
        System.out.println("Welcome to Mouse Island!");
        do {
            System.out.print("Maximum number of steps: ");
            n = in.nextInt();
        } while (n < 0);
        int[] route = random.ints(n, 0, 4).toArray();
        int[] at = {0, 0};
        for (int i = 0; i < n; i++) {
            direction = route[i];
            at[direction / 2] += direction % 2 == 0 ? 1 : -1;
            System.out.println("Step " + (i + 1) + ": " + "RLUD".charAt(direction) + " " + Arrays.toString(at));
            int a = Math.abs(at[0]), b = Math.abs(at[1]);
            if (a > 7 || b > 7 || (a + b > 0 && a % 7 + b % 7 == 0)) {
                System.out.print(a > 7 || b > 7 ? "The mouse fell into the water" : "The mouse escaped over a bridge");
                System.out.println(" after " + (i + 1) + " steps.");
                return;
            }
        }
        System.out.println("The mouse is stuck on the island after " + n + " steps.");
    }
}
