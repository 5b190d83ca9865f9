import java.util.Random;
import java.util.Scanner;

public class DropDead {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Random random = new Random();
        int dice = 5;
        int total = 0;
        while (dice > 0) {
            System.out.print("Press Enter to roll: ");
            in.nextLine();
            int sum = 0;
            int dead = 0;
            System.out.print("You rolled:");
            for (int i = 0; i < dice; i++) {
                int face = random.nextInt(6) + 1;
                System.out.print(" " + face);
                sum += face;
                if (face == 2 || face == 5) {
                    dead++;
                }
            }
            System.out.println();
            if (dead == 0) {
                total += sum;
                System.out.println("You score " + sum + ".");
            } else {
                dice -= dead;
                System.out.println("No points.");
            }
            System.out.println("Total: " + total + ", dice left: " + dice);
        }
        System.out.println("Drop dead! Final score: " + total);
    }
}
