import java.io.*;
import java.util.*;

public class WordGame {
    public static void main(String[] args) throws IOException {
        List<String> list = new ArrayList<>();
        BufferedReader r = new BufferedReader(new FileReader("words.txt"));
        for (String l = r.readLine(); l != null; l = r.readLine()) list.add(l);
        Collections.shuffle(list);
        String secret = list.get(0);
        boolean[] used = new boolean[26];
        int lives = 6, hidden = secret.length(), tries = 0;
        Scanner in = new Scanner(System.in);
        System.out.println("=== GUESS THE WORD ===");
        while (lives > 0 && hidden > 0) {
            for (char c : secret.toCharArray()) System.out.print((used[c - 'a'] ? c : '_') + " ");
            System.out.println("  (" + lives + " lives)");
            System.out.print("Pick a letter: ");
            String t = in.nextLine();
            if (t.length() != 1 || t.charAt(0) < 'a' || t.charAt(0) > 'z') {
                System.out.println("Please enter exactly one letter.");
            } else if (used[t.charAt(0) - 'a']) {
                System.out.println("That letter was already used.");
            } else {
                used[t.charAt(0) - 'a'] = true;
                tries++;
                int found = secret.length() - secret.replace(t, "").length();
                hidden -= found;
                if (found == 0) lives--;
                System.out.println(found > 0 ? "Hit!" : "Miss!");
            }
        }
        System.out.println((hidden == 0 ? "You win" : "You lose") + ", the word was " + secret);
        System.out.println("Letters tried: " + tries);
    }
}
