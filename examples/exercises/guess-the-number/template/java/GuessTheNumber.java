public class GuessTheNumber {
    static int compare(int guess, int secret) {
        // Return -1 if the guess is too low, 1 if it is too high, and 0 if it is right.
        return 0;
    }

    public static void main(String[] args) {
        // Write your game here.
    }
}
