import java.util.Scanner;

/** Mouse Island. README.md has the rules; run check-mine to see your score. */
public class MouseIsland {
    static final int EDGE = 7; // the island runs from -EDGE to EDGE

    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in);

        System.out.println("Welcome to Mouse Island!");

        // TODO 1: Ask for the maximum number of steps.

        int x = 0;
        int y = 0;

        // TODO 2: Until the walk ends, draw a direction, move the mouse and show the step.

        // TODO 3: Say how the walk ended, and after how many steps.
    }
}
