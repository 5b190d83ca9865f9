import java.util.Scanner;

/** Treasure Hunt. README.md has the rules; run check-mine to see your score. */
public class TreasureHunt {
    static final int EDGE = 5;       // the cave runs from -EDGE to EDGE
    static final int CHEST_EDGE = 4; // the chest lies in -CHEST_EDGE to CHEST_EDGE

    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in);

        System.out.println("Welcome to treasure hunt!");

        // TODO 1: Place the chest at random, and put the player at (0, 0).

        // TODO 2: Until the game ends, show the distance, ask for a direction and move.

        // TODO 3: Say how the game ended.
    }
}
