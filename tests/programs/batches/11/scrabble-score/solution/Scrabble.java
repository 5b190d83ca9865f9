import java.util.Scanner;

public class Scrabble {
    static final int[] VALUES = {1, 3, 3, 2, 1, 4, 2, 4, 1, 8, 5, 1, 3, 1, 1, 3, 10, 1, 1, 1, 1, 4, 4, 8, 4, 10};

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int total = 0;
        while (true) {
            System.out.print("Word (0 to stop): ");
            String word = in.nextLine();
            if (word.equals("0")) {
                break;
            }
            if (!word.matches("[A-Za-z]+")) {
                System.out.println("Letters only.");
                continue;
            }
            word = word.toUpperCase();
            int score = 0;
            for (char c : word.toCharArray()) {
                score += VALUES[c - 'A'];
            }
            if (word.length() >= 7) {
                System.out.println("Bonus!");
                score += 50;
            }
            System.out.println(word + " scores " + score);
            total += score;
        }
        System.out.println("Total: " + total);
    }
}
