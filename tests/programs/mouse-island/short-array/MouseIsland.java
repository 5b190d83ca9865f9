import java.util.Scanner;

public class MouseIsland {
    public static void main(String[] args) {
        System.out.println("Welcome to Mouse Island!");
        System.out.print("Maximum number of steps: ");
        int n = new Scanner(System.in).nextInt();
        String[] lines = new String[100];
        String end = "is stuck on the island";
        int x = 0, y = 0, i = 0;
        while (i < n && end.startsWith("is")) {
            int d = (int) (Math.random() * 4);
            if (d == 0) x++; else if (d == 1) x--; else if (d == 2) y++; else y--;
            lines[i++] = "Step " + i + ": " + "RLUD".charAt(d) + " [" + x + "," + y + "]";
            if (Math.abs(x) > 7 || Math.abs(y) > 7) end = "fell into the water";
            else if (x % 7 == 0 && y % 7 == 0 && (x != 0 || y != 0)) end = "escaped over a bridge";
        }
        for (int k = 0; k < i; k++) System.out.println(lines[k]);
        System.out.println("The mouse " + end + " after " + i + " steps.");
    }
}
