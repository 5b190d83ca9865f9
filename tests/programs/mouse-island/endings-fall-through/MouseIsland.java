import java.util.Scanner;

public class MouseIsland {
    public static void main(String[] args) {
        System.out.println("Welcome to Mouse Island!");
        System.out.print("Maximum number of steps: ");
        int n = new Scanner(System.in).nextInt();
        int x = 0, y = 0, i = 0, state = 0;
        while (i < n && state == 0) {
            int d = (int) (Math.random() * 4);
            if (d == 0) x++; else if (d == 1) x--; else if (d == 2) y++; else y--;
            System.out.println("Step " + ++i + ": " + "RLUD".charAt(d) + " [" + x + "," + y + "]");
            if (Math.abs(x) > 7 || Math.abs(y) > 7) state = 2;
            else if (x % 7 == 0 && y % 7 == 0 && (x != 0 || y != 0)) state = 1;
        }
        switch (state) {
            case 1:
                System.out.println("The mouse escaped over a bridge after " + i + " steps.");
            case 2:
                System.out.println("The mouse fell into the water after " + i + " steps.");
            default:
                System.out.println("The mouse is stuck on the island after " + i + " steps.");
        }
    }
}
