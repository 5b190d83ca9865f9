import java.util.Random;
import java.util.Scanner;

/** A mouse walks at random until it finds a bridge, falls into the water or runs out of steps. */
public class MouseIsland {
    static final int EDGE = 7; // the island runs from -EDGE to EDGE

    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in);
        Random random = new Random();

        System.out.println("Welcome to Mouse Island!");
        int maxSteps = askMaxSteps(keyboard);
        if (maxSteps < 0) {
            return; // the input has ended
        }

        int x = 0;
        int y = 0;
        int steps = 0;

        while (steps < maxSteps && !isBridge(x, y) && !isWater(x, y)) {
            int direction = random.nextInt(4);
            String letter;
            if (direction == 0) {
                letter = "R";
                x++;
            } else if (direction == 1) {
                letter = "L";
                x--;
            } else if (direction == 2) {
                letter = "U";
                y++;
            } else {
                letter = "D";
                y--;
            }
            steps++;
            System.out.println("Step " + steps + ": " + letter + " [" + x + "," + y + "]");
        }

        // Where the mouse is comes first: the last step allowed may be an escape or a fall.
        if (isBridge(x, y)) {
            System.out.println("The mouse escaped over a bridge after " + steps + " steps.");
        } else if (isWater(x, y)) {
            System.out.println("The mouse fell into the water after " + steps + " steps.");
        } else {
            System.out.println("The mouse is stuck on the island after " + steps + " steps.");
        }
    }

    /** There is a bridge at each corner, and in the middle of each side. */
    static boolean isBridge(int x, int y) {
        boolean leftOrRight = Math.abs(x) == EDGE;
        boolean topOrBottom = Math.abs(y) == EDGE;
        return (leftOrRight && topOrBottom) || (leftOrRight && y == 0) || (topOrBottom && x == 0);
    }

    /** The shore itself is still land. */
    static boolean isWater(int x, int y) {
        return Math.abs(x) > EDGE || Math.abs(y) > EDGE;
    }

    /** Asks until the player types a whole number, 0 or more. Returns -1 at the end of the input. */
    static int askMaxSteps(Scanner keyboard) {
        while (true) {
            System.out.print("Maximum number of steps: ");
            if (keyboard.hasNextInt()) {
                int answer = keyboard.nextInt();
                if (answer >= 0) {
                    return answer;
                }
            } else if (keyboard.hasNext()) {
                keyboard.next(); // skip what is not a number
            } else {
                return -1;
            }
        }
    }
}
