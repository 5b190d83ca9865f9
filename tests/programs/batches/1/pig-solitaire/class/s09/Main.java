import java.util.Scanner;
import java.util.concurrent.ThreadLocalRandom;

public class Main {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        int score = 0, turns = 0, total = 0;
        boolean fresh = true;
        while (score < 30) {
            if (fresh) {
                System.out.printf("Turn %d%n", ++turns);
                total = 0;
                fresh = false;
            }
            System.out.print("Roll or hold (r/h)? ");
            String line = input.nextLine();
            if ("r".equals(line)) {
                int die = ThreadLocalRandom.current().nextInt(1, 7);
                System.out.printf("You rolled %d%n", die);
                if (die == 1) {
                    System.out.println("Bust!");
                    fresh = true;
                } else {
                    total += die;
                    System.out.printf("Turn total: %d%n", total);
                }
            } else if ("h".equals(line)) {
                score += total;
                fresh = true;
            }
            if (fresh) System.out.printf("Score: %d%n", score);
        }
        System.out.printf("You finished in %d turns.%n", turns);
    }
}
