import java.util.Scanner;

public class PigGame {
    private final Die die = new Die();
    private final Scanner in = new Scanner(System.in);

    private int turn(int pot) {
        int roll = die.roll();
        System.out.println("You rolled " + roll + ".");
        if (roll == 1) {
            System.out.println("Bust!");
            return 0;
        }
        System.out.print("Pot: " + (pot + roll) + "\nRoll or hold (r/h)? ");
        return in.nextLine().equalsIgnoreCase("h") ? pot + roll : turn(pot + roll);
    }

    public static void main(String[] args) {
        PigGame game = new PigGame();
        System.out.println("Pig: bank 30 points to win.");
        int turns = 0;
        for (int score = 0; score < 30; turns++) {
            score += game.turn(0);
            System.out.println("Score: " + score);
        }
        System.out.println("You won! Turns taken: " + turns);
    }
}
