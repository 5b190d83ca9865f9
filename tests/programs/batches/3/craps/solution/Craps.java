import java.util.*;

public class Craps {
    static Scanner in = new Scanner(System.in);
    static Random random = new Random();

    static int roll() {
        System.out.println("Press Enter to roll.");
        in.nextLine();
        int a = random.nextInt(6) + 1, b = random.nextInt(6) + 1;
        System.out.println("You rolled " + a + " + " + b + " = " + (a + b));
        return a + b;
    }

    public static void main(String[] args) {
        int first = roll();
        boolean won = first == 7 || first == 11;
        if (!won && first != 2 && first != 3 && first != 12) {
            System.out.println("Your point is " + first);
            int sum;
            do {
                sum = roll();
            } while (sum != first && sum != 7);
            won = sum == first;
        }
        System.out.println(won ? "You win!" : "You lose!");
    }
}
