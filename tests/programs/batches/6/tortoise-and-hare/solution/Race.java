import java.util.Random;

public class Race {
    static final int FINISH = 20;

    public static void main(String[] args) {
        Random random = new Random();
        int tortoise = 0, hare = 0, tick = 0;
        while (tortoise < FINISH && hare < FINISH) {
            tick++;
            tortoise += random.nextInt(2) + 1;
            int move = random.nextInt(10);
            if (move >= 8) {
                hare += 5;
            } else if (move >= 5) {
                hare += 2;
            }
            System.out.println("Tick " + tick + ": tortoise " + tortoise + ", hare " + hare);
        }
        if (tortoise >= FINISH && hare >= FINISH) {
            System.out.println("It's a tie!");
        } else if (tortoise >= FINISH) {
            System.out.println("The tortoise wins!");
        } else {
            System.out.println("The hare wins!");
        }
    }
}
