import java.util.Random;

public class Doubles {
    public static void main(String[] args) {
        Random rand = new Random();
        int die1 = rand.nextInt(6) + 1;
        int die2 = rand.nextInt(6) + 1;
        int count = 1;
        System.out.println("You rolled " + die1 + " and " + die2);
        while (die1 != die2) {
            die2 = rand.nextInt(6) + 1;
            count++;
            System.out.println("You rolled " + die1 + " and " + die2);
        }
        System.out.println("Doubles! Number of rolls: " + count);
    }
}
