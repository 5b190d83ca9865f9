import java.util.Random;
import java.util.Scanner;

public class Boston {
    static Random rand = new Random();

    static int play(int p) {
        int a = rand.nextInt(6) + 1;
        int b = rand.nextInt(6) + 1;
        int c = rand.nextInt(6) + 1;
        int best = a;
        if (b > best) {
            best = b;
        } else if (c > best) {
            best = c;
        }
        System.out.println("Player " + p + " rolls " + a + " " + b + " " + c + " and keeps " + best);
        a = rand.nextInt(6) + 1;
        b = rand.nextInt(6) + 1;
        int next = Math.max(a, b);
        System.out.println("Player " + p + " rolls " + a + " " + b + " and keeps " + next);
        a = rand.nextInt(6) + 1;
        System.out.println("Player " + p + " rolls " + a + " and keeps " + a);
        System.out.println("Player " + p + " scores " + (best + next + a));
        return best + next + a;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n;
        do {
            System.out.print("How many rounds (1-5)? ");
            n = in.nextInt();
        } while (n < 1 || n > 5);
        int w1 = 0, w2 = 0;
        for (int r = 1; r <= n; r++) {
            System.out.println("Round " + r);
            int x = play(1);
            int y = play(2);
            if (x == y) {
                System.out.println("The round is a tie.");
            } else if (x > y) {
                w1++;
                System.out.println("Player 1 wins the round.");
            } else {
                w2++;
                System.out.println("Player 2 wins the round.");
            }
        }
        System.out.println("Rounds won: " + w1 + " to " + w2);
    }
}
