import java.util.Random;
import java.util.Scanner;

public class Main {
    static int countLeft(boolean[] out) {
        int left = 0;
        for (boolean gone : out) {
            if (!gone) left++;
        }
        return left;
    }

    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        Random r = new Random();
        boolean[] out = new boolean[5];
        int total = 0;
        while (countLeft(out) > 0) {
            System.out.print("Press Enter to roll: ");
            input.nextLine();
            StringBuilder shown = new StringBuilder("You rolled:");
            boolean clean = true;
            int sum = 0;
            for (int i = 0; i < 5; i++) {
                int face = r.nextInt(1, 7);
                if (out[i]) continue;
                shown.append(" ").append(face);
                sum += face;
                if (face == 2 || face == 5) {
                    out[i] = true;
                    clean = false;
                }
            }
            System.out.println(shown);
            if (clean) total += sum;
            System.out.println(clean ? "You score " + sum + "." : "No points.");
            System.out.printf("Total: %d, dice left: %d%n", total, countLeft(out));
        }
        System.out.printf("Drop dead! Final score: %d%n", total);
    }
}
