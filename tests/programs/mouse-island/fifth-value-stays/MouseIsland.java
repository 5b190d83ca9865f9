import java.util.*;

public class MouseIsland {
    public static void main(String[] args) {
        System.out.println("Welcome to Mouse Island!");
        System.out.print("Maximum number of steps: ");
        int n = new Scanner(System.in).nextInt();
        int x = 0, y = 0;
        for (int i = 1; i <= n; i++) {
            String way = null;
            switch (new Random().nextInt(5)) {
                case 0: way = "R"; x++; break;
                case 1: way = "L"; x--; break;
                case 2: way = "U"; y++; break;
                case 3: way = "D"; y--; break;
            }
            System.out.println("Step " + i + ": " + way + " [" + x + "," + y + "]");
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
