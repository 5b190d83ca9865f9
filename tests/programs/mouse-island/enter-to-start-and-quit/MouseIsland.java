import java.util.Scanner;

public class MouseIsland {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.println("Welcome to Mouse Island!");
        System.out.print("Maximum number of steps: ");
        int n = Integer.parseInt(in.nextLine().trim());
        System.out.print("Press Enter to let the mouse go...");
        in.nextLine();
        int x = 0, y = 0, steps = 0;
        boolean bridge = false, water = false;
        int next = (int) (Math.random() * 4 + 1);
        while (!bridge && !water && steps < n) {
            int now = next;
            next = (int) (Math.random() * 4 + 1);
            if (now == 1) x++;
            if (now == 2) x--;
            if (now == 3) y++;
            if (now == 4) y--;
            steps++;
            System.out.println("Step " + steps + ": " + " RLUD".charAt(now) + " [" + x + "," + y + "]");
            water = Math.abs(x) == 8 || Math.abs(y) == 8;
            bridge = x % 7 == 0 && y % 7 == 0 && (x | y) != 0;
        }
        String what = bridge ? "escaped over a bridge" : water ? "fell into the water" : "is stuck on the island";
        System.out.println("The mouse " + what + " after " + steps + " steps.");
        System.out.println("Press Enter to exit.");
        in.nextLine();
    }
}
