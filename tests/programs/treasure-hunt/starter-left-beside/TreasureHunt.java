public class TreasureHunt {
    public static void main(String[] args) {
        System.out.println("Welcome to treasure hunt!");

        // TODO 1: Place the chest at random, and put the player at (0, 0).

        // TODO 2: Until the game ends, show the distance, ask for a direction and move.
    }
}
