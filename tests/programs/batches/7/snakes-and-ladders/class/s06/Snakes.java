import java.util.Random;
import java.util.Scanner;

public class Snakes {
    static final int GOAL = 20;
    static final int[] FROM = {3, 8, 13, 18};
    static final int[] TO = {11, 15, 5, 9};

    public static void main(String[] args) {
        Scanner console = new Scanner(System.in);
        Random die = new Random(6);
        int at = 0, n = 0;
        String line = "";
        while (at != GOAL && !line.equals("q")) {
            System.out.print("Roll or quit (r/q)? ");
            line = console.nextLine();
            if (line.equals("r")) {
                int d = 1 + die.nextInt(6);
                n++;
                System.out.printf("You rolled %d.%n", d);
                if (at + d > GOAL) System.out.println("Too far!");
                else at += d;
                for (int i = 0; i < FROM.length; i++) {
                    if (at == FROM[i]) {
                        System.out.println(TO[i] > at ? "Ladder!" : "Snake!");
                        at = TO[i];
                    }
                }
                System.out.printf("You are on square %d.%n", at);
            }
        }
        if (at == GOAL) System.out.printf("You won in %d rolls.%n", n);
        else System.out.printf("You gave up on square %d.%n", at);
    }
}
