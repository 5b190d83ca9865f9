import java.util.Scanner;

public class Dice {
    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        int numDice = 5;
        int points = 0;
        while (numDice > 0) {
            System.out.print("Enter rolls the dice> ");
            s.nextLine();
            int value = 1 + (int) (6 * Math.random());
            int lost = 0;
            int sum = 0;
            System.out.print("Dice:");
            for (int k = 0; k < numDice; k++) {
                System.out.print(" " + value);
                sum = sum + value;
                if (value == 2 || value == 5) lost++;
            }
            System.out.println();
            if (lost > 0) {
                System.out.println("No score for this roll");
            } else {
                System.out.println("This roll gives " + sum);
                points = points + sum;
            }
            numDice = numDice - lost;
            System.out.println("Points = " + points + ", dice = " + numDice);
        }
        System.out.println("The end. You got " + points);
    }
}
