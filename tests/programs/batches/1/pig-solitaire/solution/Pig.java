import java.util.Random;
import java.util.Scanner;

public class Pig {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Random random = new Random();
        int score = 0, turn = 0;
        while (score < 30) {
            turn++;
            System.out.println("Turn " + turn);
            int total = 0;
            while (true) {
                System.out.print("Roll or hold (r/h)? ");
                String answer = in.nextLine();
                if (answer.equals("h")) {
                    score += total;
                    break;
                } else if (answer.equals("r")) {
                    int die = random.nextInt(6) + 1;
                    System.out.println("You rolled " + die);
                    if (die == 1) {
                        System.out.println("Bust!");
                        break;
                    }
                    total += die;
                    System.out.println("Turn total: " + total);
                }
            }
            System.out.println("Score: " + score);
        }
        System.out.println("You finished in " + turn + " turns.");
    }
}
