import java.util.*;

public class WordGame {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        String[] list = "apple banana cherry grape lemon melon".split(" ");
        String secret = list[(int) (Math.random() * list.length)];
        StringBuilder board = new StringBuilder("_".repeat(secret.length()));
        ArrayList<String> old = new ArrayList<>();
        int hearts = 6;
        System.out.println("Welcome to Hangman. Can you find my word?");
        while (hearts > 0 && board.indexOf("_") >= 0) {
            System.out.println("Puzzle: " + String.join(" ", board.toString().split("")));
            System.out.println("Lives remaining: " + hearts);
            System.out.print("Your guess? ");
            String g = sc.nextLine();
            while (g.length() != 1 || !Character.isLetter(g.charAt(0))) {
                System.out.println("One letter, please.");
                System.out.print("Your guess? ");
                g = sc.nextLine();
            }
            if (old.contains(g)) {
                System.out.println("You guessed that earlier.");
                continue;
            }
            old.add(g);
            int at = secret.indexOf(g);
            if (at < 0) {
                hearts--;
                System.out.println("Miss.");
            } else {
                System.out.println("Hit.");
            }
            for (; at >= 0; at = secret.indexOf(g, at + 1)) board.setCharAt(at, g.charAt(0));
        }
        if (hearts == 0) System.out.println("Game over, my word was " + secret);
        else System.out.println("Congratulations, my word was " + secret);
    }
}
