package lab;

import java.util.Scanner;
import java.util.concurrent.ThreadLocalRandom;

public class Game {
    private final int secret = ThreadLocalRandom.current().nextInt(1, 101);

    private int compare(int guess, int target) {
        return Integer.compare(guess, target);
    }

    private String play() {
        for (int used = 1; used < 8; used++) {
            System.out.print("Your guess: ");
            int order = compare(new Scanner(System.in).nextInt(), secret);
            if (order == 0) return "Correct! Tries used: " + used;
            System.out.println("Too " + (order < 0 ? "low." : "high."));
        }
        return "Out of tries. The number was " + secret + ".";
    }

    public static void main(String[] args) {
        System.out.println("I am thinking of a number from 1 to 100. You have 7 tries.");
        System.out.println(new Game().play());
    }
}
