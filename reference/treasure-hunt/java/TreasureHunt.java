import java.util.Scanner;

/** Find the chest in a dark cave, guided only by its Manhattan distance. */
public class TreasureHunt {
    static final int EDGE = 5;       // the cave runs from -EDGE to EDGE
    static final int CHEST_EDGE = 4; // the chest is never on the border

    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in);

        System.out.println("Welcome to treasure hunt!");
        int chestX = randomCoordinate();
        int chestY = randomCoordinate();
        System.out.println("Treasure coordinates randomly generated...");

        int x = 0;
        int y = 0;
        boolean found = x == chestX && y == chestY;
        boolean inside = true;

        while (!found && inside) {
            int distance = Math.abs(chestX - x) + Math.abs(chestY - y);
            System.out.println("Manhattan distance to chest: " + distance);

            String direction = askDirection(keyboard);
            if (direction.equals("U")) {
                y++;
            } else if (direction.equals("D")) {
                y--;
            } else if (direction.equals("L")) {
                x--;
            } else if (direction.equals("R")) {
                x++;
            } else {
                return; // the input has ended
            }

            found = x == chestX && y == chestY;
            inside = Math.abs(x) <= EDGE && Math.abs(y) <= EDGE;
        }

        if (found) {
            System.out.println("Treasure found!");
        } else {
            System.out.println("You reached the end of the cave... you lost!");
        }
    }

    /** A whole number from -CHEST_EDGE to CHEST_EDGE, each as likely as the next. */
    static int randomCoordinate() {
        int choices = 2 * CHEST_EDGE + 1;
        // Cast before subtracting: a cast rounds a negative number up, toward zero.
        return (int) (Math.random() * choices) - CHEST_EDGE;
    }

    /** Asks until the player types U, D, L or R. Returns "" at the end of the input. */
    static String askDirection(Scanner keyboard) {
        while (true) {
            System.out.print("Enter direction (U, D, L, R): ");
            if (!keyboard.hasNextLine()) {
                return "";
            }
            String answer = keyboard.nextLine().trim().toUpperCase();
            if (answer.equals("U") || answer.equals("D") || answer.equals("L") || answer.equals("R")) {
                return answer;
            }
        }
    }
}
