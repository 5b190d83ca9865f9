import java.util.Random;
import java.util.Scanner;

public class DropDead {
    static Random gen = new Random();

    static int rollDie() {
        return gen.nextInt(5) + 1;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = 5;
        int score = 0;
        while (n > 0) {
            System.out.print("Press Enter to roll: ");
            sc.nextLine();
            String line = "You rolled:";
            int kept = 0, sum = 0;
            for (int i = 1; i <= n; i++) {
                int d = rollDie();
                line += " " + d;
                sum += d;
                if (d != 2 && d != 5) kept++;
            }
            System.out.println(line);
            if (kept < n) {
                System.out.println("No points.");
            } else {
                System.out.println("You score " + sum + ".");
                score += sum;
            }
            n = kept;
            System.out.println("Total: " + score + ", dice left: " + n);
        }
        System.out.println("Drop dead! Final score: " + score);
    }
}
