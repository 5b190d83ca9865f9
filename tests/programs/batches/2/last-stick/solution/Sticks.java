import java.util.Random;
import java.util.Scanner;

public class Sticks {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Random random = new Random();
        int left;
        do {
            System.out.print("Sticks to start with: ");
            left = in.nextInt();
        } while (left < 10 || left > 30);
        boolean human = true;
        while (left > 0) {
            int most = Math.min(3, left);
            int take;
            if (human) {
                System.out.print("Take how many? ");
                take = in.nextInt();
                if (take < 1 || take > most) {
                    System.out.println("You can't take that many.");
                    continue;
                }
            } else {
                take = random.nextInt(most) + 1;
                System.out.println("Computer takes " + take + ".");
            }
            left -= take;
            System.out.println("Sticks left: " + left);
            human = !human;
        }
        System.out.println(human ? "You win!" : "Computer wins!");
    }
}
