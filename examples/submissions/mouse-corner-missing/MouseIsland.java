import java.util.Scanner;

public class MouseIsland {
    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in);
        System.out.println("Welcome to Mouse Island!");
        System.out.print("Maximum number of steps: ");
        int most = keyboard.nextInt();

        int x = 0;
        int y = 0;
        int steps = 0;
        String ending = "";
        while (steps < most && ending.isEmpty()) {
            int roll = (int) (Math.random() * 4);
            if (roll == 0) x++;
            if (roll == 1) x--;
            if (roll == 2) y++;
            if (roll == 3) y--;
            steps++;
            System.out.println("Step " + steps + ": " + "RLUD".charAt(roll) + " [" + x + "," + y + "]");

            boolean top = y == 7 && (x == -7 || x == 0 || x == 7);
            boolean middle = y == 0 && (x == -7 || x == 7);
            boolean bottom = y == -7 && (x == -7 || x == 0);
            if (top || middle || bottom) {
                ending = "escaped over a bridge";
            } else if (Math.abs(x) > 7 || Math.abs(y) > 7) {
                ending = "fell into the water";
            }
        }

        if (ending.isEmpty()) {
            ending = "is stuck on the island";
        }
        System.out.println("The mouse " + ending + " after " + steps + " steps.");
    }
}
