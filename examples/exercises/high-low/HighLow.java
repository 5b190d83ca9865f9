import java.util.Random;
import java.util.Scanner;

public class HighLow {
    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in);
        int secret = new Random().nextInt(100) + 1;
        while (true) {
            System.out.print("Your guess, from 1 to 100: ");
            int guess = keyboard.nextInt();
            if (guess == secret) {
                System.out.println("GOOD GUESS!");
                return;
            }
            System.out.println(guess < secret ? "HIGHER" : "LOWER");
        }
    }
}
