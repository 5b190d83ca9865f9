import java.util.Random;
import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Random random = new Random();
        Scanner in = new Scanner(System.in);
        int secret = random.nextInt(20);
        boolean found = false;
        System.out.println("I am thinking of a number from 1 to 20.");
        while (!found) {
            System.out.print("Your guess: ");
            int n = Integer.parseInt(in.nextLine().trim());
            if (n == secret) {
                System.out.println("Correct!");
                found = true;
            } else if (n < secret) {
                System.out.println("Too low.");
            } else {
                System.out.println("Too high.");
            }
        }
    }
}
