import java.util.Scanner;

public class Craps {
    static int die() {
        return (int) Math.round(Math.random() * 5) + 1;
    }

    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        int point = -1;
        while (true) {
            System.out.println("Press Enter to roll.");
            s.nextLine();
            int a = die(), b = die(), n = a + b;
            System.out.printf("You rolled %d + %d = %d%n", a, b, n);
            if (n == point || (point < 0 && (n == 7 || n == 11))) {
                System.out.println("You win!");
                return;
            }
            if (n == 7 || (point < 0 && (n == 2 || n == 3 || n == 12))) {
                System.out.println("You lose!");
                return;
            }
            if (point < 0) {
                point = n;
                System.out.println("Your point is " + point);
            }
        }
    }
}
