import java.util.*;

public class Hangman {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        String[] words = {"apple", "banana", "cherry", "grape", "lemon", "melon"};
        String word = words[(int) Math.round(Math.random() * 5)];
        char[] shown = "_".repeat(word.length()).toCharArray();
        String used = "";
        int lives = 6;
        while (lives > 0 && !word.equals(new String(shown))) {
            System.out.print("Word:");
            for (char c : shown) System.out.print(" " + c);
            System.out.println("\nLives: " + lives);
            String s;
            do {
                System.out.print("Letter: ");
                s = in.nextLine();
            } while (s.length() != 1 || !Character.isLetter(s.charAt(0)));
            if (used.contains(s)) {
                System.out.println("Already tried.");
            } else if (word.contains(s)) {
                System.out.println("Yes!");
                for (int i = 0; i < shown.length; i++) if (word.charAt(i) == s.charAt(0)) shown[i] = s.charAt(0);
            } else {
                System.out.println("No!");
                lives--;
            }
            used += s;
        }
        System.out.println((lives > 0 ? "You won!" : "You lost.") + " The word was " + word + ".");
    }
}
