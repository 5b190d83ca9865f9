import java.util.Scanner;

public class WordScore {
    static int tile(char c) {
        if ("AEILNORSTU".indexOf(c) >= 0) return 1;
        if ("DG".indexOf(c) >= 0) return 2;
        if ("BCMP".indexOf(c) >= 0) return 3;
        if ("FHVWY".indexOf(c) >= 0) return 4;
        if (c == 'K') return 5;
        if (c == 'J' || c == 'X') return 8;
        if (c == 'Q' || c == 'Z') return 10;
        return 0;
    }

    public static void main(String[] args) {
        Scanner keys = new Scanner(System.in);
        System.out.println("Welcome to the Scrabble helper.");
        int sum = 0, words = 0;
        for (;;) {
            System.out.println("Next word? (0 quits)");
            String s = keys.nextLine().toUpperCase();
            if (s.equals("0")) break;
            int points = 0;
            boolean good = true;
            for (char c : s.toCharArray()) {
                if (tile(c) == 0) good = false;
                points += tile(c);
            }
            if (!good) {
                System.out.println("That has something in it that is not a letter.");
                continue;
            }
            if (s.length() >= 7) {
                System.out.println("You get the long word bonus!");
                points += 50;
            }
            System.out.println("Points for " + s + ": " + points);
            sum += points;
            words++;
        }
        System.out.println("Grand total: " + sum);
        System.out.println("Words played: " + words);
    }
}
