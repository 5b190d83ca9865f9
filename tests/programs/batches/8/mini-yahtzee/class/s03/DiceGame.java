import java.util.Arrays;
import java.util.Scanner;

public class DiceGame {
    static int roll() {
        return (int) (Math.random() * 6) + 1;
    }

    public static void main(String[] args) {
        Scanner keys = new Scanner(System.in);
        System.out.println("*** Welcome to Mini Yahtzee ***");
        int[] d = {roll(), roll(), roll()};
        System.out.println("You have " + Arrays.toString(d));
        int left = 2;
        while (left > 0) {
            System.out.print("Rerolls left: " + left + ". Pick a die, or 0 to stay: ");
            int pick = keys.nextInt();
            if (pick < 0 || pick > 3) {
                System.out.println("That is not one of your dice.");
            } else if (pick == 0) {
                left = 0;
            } else {
                d[pick - 1] = roll();
                left--;
                System.out.println("You have " + Arrays.toString(d));
            }
        }
        Arrays.sort(d);
        int score = d[0] + d[1] + d[2];
        if (d[0] == d[2]) {
            System.out.println("Wow, a triple!");
            score += 20;
        } else if (d[0] == d[1] || d[1] == d[2]) {
            System.out.println("Two of them match.");
            score += 5;
        } else {
            System.out.println("All different.");
        }
        System.out.println("You scored " + score + " points.");
    }
}
