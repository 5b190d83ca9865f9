import java.util.Scanner;

public class MouseIsland {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.println("Welcome to Mouse Island!");
        System.out.print("Maximum number of steps: ");
        int n = in.nextInt();
        StringBuilder log = new StringBuilder();
        int x = 0, y = 0, steps = 0;
        String end = null;
        while (end == null && steps < n) {
            int digit;
            do {
                digit = (int) (Math.random() * 10);
            } while (digit > 3);
            x += digit == 0 ? 1 : digit == 1 ? -1 : 0;
            y += digit == 2 ? 1 : digit == 3 ? -1 : 0;
            steps++;
            log.append("Step " + steps + ": " + "RLUD".charAt(digit) + " [" + x + "," + y + "]\n");
            if (Math.abs(x) > 7 || Math.abs(y) > 7) end = "fell into the water";
            else if (x % 7 == 0 && y % 7 == 0 && (x != 0 || y != 0)) end = "escaped over a bridge";
        }
        System.out.print(log);
        System.out.println("The mouse " + (end == null ? "is stuck on the island" : end) + " after " + steps + " steps.");
    }
}
