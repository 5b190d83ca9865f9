import java.util.Random;
import java.util.Scanner;

public class Yahtzee {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Random r = new Random();
        int a = r.nextInt(6) + 1;
        int b = r.nextInt(6) + 1;
        int c = r.nextInt(6) + 1;
        System.out.println("Dice: " + a + " " + b + " " + c);
        int used = 0;
        while (used < 2) {
            System.out.print("Reroll which die (1-3, 0 to keep)? ");
            int n = in.nextInt();
            if (n == 0) {
                break;
            } else if (n == 1) {
                a = r.nextInt(6) + 1;
            } else if (n == 2) {
                b = r.nextInt(6) + 1;
            } else if (n == 3) {
                c = r.nextInt(6) + 1;
            } else {
                System.out.println("No such die.");
                continue;
            }
            used++;
            System.out.println("Dice: " + a + " " + b + " " + c);
        }
        int total = a + b + c;
        if (a == b && b == c) {
            System.out.println("Three of a kind!");
            total += 20;
        } else if (a == b || b == c) {
            System.out.println("A pair.");
            total += 5;
        } else {
            System.out.println("No match.");
        }
        System.out.println("Points: " + total);
    }
}
