import java.util.Scanner;

public class DiceGame {
    static int die() {
        return 1 + (int) (Math.random() * 5);
    }

    static int turn(String who) {
        int sum = 0;
        for (int n = 3; n > 0; n--) {
            int max = 0;
            String shown = "";
            for (int i = 0; i < n; i++) {
                int d = die();
                shown += d + " ";
                max = Math.max(max, d);
            }
            System.out.println(who + " rolled " + shown + "and kept " + max);
            sum += max;
        }
        System.out.println(who + " score: " + sum);
        return sum;
    }

    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        System.out.println("GOING TO BOSTON");
        int n = 0;
        while (n <= 0 || n >= 6) {
            System.out.println("Enter the number of rounds:");
            n = s.nextInt();
        }
        int first = 0, second = 0;
        for (int i = 1; i <= n; i++) {
            System.out.println("Round #" + i);
            int a = turn("Player 1");
            int b = turn("Player 2");
            if (a > b) { first++; System.out.println("Winner: Player 1"); }
            if (a < b) { second++; System.out.println("Winner: Player 2"); }
            if (a == b) System.out.println("Tie!");
        }
        System.out.println("Wins: " + first + " to " + second);
    }
}
