import java.util.Random;
import java.util.Scanner;

public class GuessTheNumber {
    static final int HIGHEST = 100;
    static final int TRIES = 7;

    static int compare(int guess, int secret) {
        if (guess < secret) {
            return -1;
        }
        if (guess > secret) {
            return 1;
        }
        return 0;
    }

    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in);
        int secret = new Random().nextInt(HIGHEST) + 1;
        System.out.println("I am thinking of a number from 1 to " + HIGHEST + ". You have " + TRIES + " tries.");
        for (int attempt = 1; attempt <= TRIES; attempt++) {
            System.out.print("Your guess: ");
            int order = compare(keyboard.nextInt(), secret);
            if (order == 0) {
                System.out.println("Correct! Tries used: " + attempt);
                return;
            }
            if (order == -1) {
                System.out.println("Too low.");
            } else {
                System.out.println("Too high.");
            }
        }
        System.out.println("Out of tries. The number was " + secret + ".");
    }
}
