import java.nio.file.*;
import java.util.*;

public class Hangman {
    public static void main(String[] args) throws Exception {
        List<String> all = Files.readAllLines(Paths.get("words.txt"));
        String word = all.get((int) (Math.random() * all.size()));
        String[] slots = new String[word.length()];
        Arrays.fill(slots, "_");
        Set<String> tried = new HashSet<>();
        Scanner sc = new Scanner(System.in);
        int lives = 6;
        while (lives > 0) {
            System.out.println("Word: " + String.join(" ", slots));
            System.out.println("Lives: " + lives);
            System.out.print("Letter: ");
            String s = sc.nextLine();
            if (!s.matches("[a-z]")) System.out.println("One letter, please.");
            else if (!tried.add(s)) System.out.println("Already tried.");
            else if (word.indexOf(s) >= 0) {
                slots[word.indexOf(s)] = s;
                System.out.println("Yes!");
                if (String.join("", slots).equals(word)) {
                    System.out.println("You win! The word was " + word + ".");
                    return;
                }
            } else {
                System.out.println("No!");
                lives--;
            }
        }
        System.out.println("You lose! The word was " + word + ".");
    }
}
