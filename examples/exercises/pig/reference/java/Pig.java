import java.util.Random;
import java.util.Scanner;

public class Pig {
    static final int GOAL = 30;

    /** Rolls until the player holds or a 1 comes up. Returns the points won. */
    static int playTurn(Scanner keyboard, Random dice) {
        int pot = 0;
        while (true) {
            int die = dice.nextInt(6) + 1;
            System.out.println("You rolled " + die + ".");
            if (die == 1) {
                System.out.println("Bust!");
                return 0;
            }
            pot += die;
            System.out.println("Pot: " + pot);
            System.out.print("Roll or hold (r/h)? ");
            if (keyboard.nextLine().equals("h")) {
                return pot;
            }
        }
    }

    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in);
        Random dice = new Random();
        System.out.println("Pig: bank " + GOAL + " points to win.");
        int score = 0;
        int turns = 0;
        while (score < GOAL) {
            turns++;
            score += playTurn(keyboard, dice);
            System.out.println("Score: " + score);
        }
        System.out.println("You won! Turns taken: " + turns);
    }
}
