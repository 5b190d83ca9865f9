import java.util.*;

public class DiceGame {
    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in);
        System.out.println("*** Welcome to Drop Dead ***");
        int inHand = 5, points = 0, throwsMade = 0;
        do {
            System.out.println("Hit Enter to throw.");
            keyboard.nextLine();
            throwsMade++;
            int[] dice = new int[inHand];
            int sum = 0;
            for (int i = 0; i < dice.length; i++) {
                dice[i] = (int) (Math.random() * 6) + 1;
                sum += dice[i];
                if (dice[i] == 2 || dice[i] == 5) inHand--;
            }
            System.out.println("Your dice: " + Arrays.toString(dice));
            if (inHand == dice.length) {
                points += sum;
                System.out.println("Nice, that is worth " + sum);
            } else {
                System.out.println("Ouch, nothing this time");
            }
            System.out.println("You have " + points + " points and " + inHand + " dice");
        } while (inHand != 0);
        System.out.println("Game over with " + points + " points");
        System.out.println("Throws made: " + throwsMade);
    }
}
