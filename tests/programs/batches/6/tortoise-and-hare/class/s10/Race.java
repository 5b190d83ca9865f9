import java.util.Random;

public class Race {
    public static void main(String[] args) {
        Random dice = new Random();
        int tortoise = 0, hare = 0, tick = 0;
        String result = null;
        System.out.println("Welcome to the race!");
        while (result == null) {
            if (dice.nextBoolean()) {
                hare += dice.nextInt(5) < 3 ? 2 : 5;
            }
            tortoise += dice.nextInt(1, 3);
            tick++;
            System.out.println("Tick " + tick + ": tortoise " + tortoise + ", hare " + hare);
            if (Math.min(tortoise, hare) >= 20) result = "It's a tie!";
            else if (tortoise >= 20) result = "The tortoise wins!";
            else if (hare >= 20) result = "The hare wins!";
        }
        System.out.println(result);
        System.out.println("The race took " + tick + " ticks.");
    }
}
