import java.security.SecureRandom;
import java.util.Scanner;

public class LastStick {
    static Scanner keys = new Scanner(System.in);
    static int sticks;

    static int ask(String prompt) {
        System.out.print(prompt);
        return Integer.parseInt(keys.nextLine().trim());
    }

    static void remove(int n, String ifEmpty) {
        sticks -= n;
        System.out.println("Sticks left: " + sticks);
        if (sticks == 0) {
            System.out.println(ifEmpty);
            System.exit(0);
        }
    }

    public static void main(String[] args) {
        SecureRandom rng = new SecureRandom();
        while (sticks < 10 || sticks > 30) sticks = ask("Sticks to start with: ");
        for (;;) {
            int n = ask("Take how many? ");
            if (n <= 0 || n > Math.min(sticks, 3)) {
                System.out.println("You can't take that many.");
            } else {
                remove(n, "Computer wins!");
                n = 1 + rng.nextInt(Math.min(sticks, 3));
                System.out.printf("Computer takes %d.%n", n);
                remove(n, "You win!");
            }
        }
    }
}
