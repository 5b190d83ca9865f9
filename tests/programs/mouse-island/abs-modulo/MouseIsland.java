import java.util.*;

public class MouseIsland {
    public static void main(String[] args) {
        Random dice = new Random(System.currentTimeMillis());
        System.out.println("Welcome to Mouse Island!");
        System.out.print("Maximum number of steps: ");
        int n = new Scanner(System.in).nextInt();
        int x = 0, y = 0, i = 0;
        String how = "is stuck on the island";
        while (i < n) {
            char c = "UDRL".charAt(Math.abs(dice.nextInt()) % 4);
            if (c == 'U') y++;
            if (c == 'D') y--;
            if (c == 'R') x++;
            if (c == 'L') x--;
            System.out.println("Step " + ++i + ": " + c + " [" + x + "," + y + "]");
            if (x * x > 49 || y * y > 49) {
                how = "fell into the water";
                break;
            }
            if (x % 7 == 0 && y % 7 == 0 && x * x + y * y > 0) {
                how = "escaped over a bridge";
                break;
            }
        }
        System.out.println("The mouse " + how + " after " + i + " steps.");
    }
}
