import java.util.*;

public class Hang {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        String[] words = {"apple", "banana", "cherry", "grape", "lemon", "melon"};
        String word = words[new Random().nextInt(6)];
        Set<Character> tried = new HashSet<>();
        int lives = 6;
        boolean done = false;
        while (!done && lives > 0) {
            System.out.print("Word:");
            for (char c : word.toCharArray()) System.out.print(" " + (tried.contains(c) ? c : '_'));
            System.out.println();
            System.out.println("Lives: " + lives);
            String line;
            do {
                System.out.print("Letter: ");
                line = in.nextLine();
            } while (line.isEmpty() || !Character.isLetter(line.charAt(0)));
            char g = line.charAt(0);
            if (!tried.add(g)) System.out.println("Already tried.");
            else if (word.indexOf(g) != -1) System.out.println("Yes!");
            else {
                System.out.println("No!");
                lives--;
            }
            done = true;
            for (char c : word.toCharArray()) if (!tried.contains(c)) done = false;
        }
        if (done) System.out.println("You won! The word was " + word + ".");
        else System.out.println("You lost. The word was " + word + ".");
    }
}
