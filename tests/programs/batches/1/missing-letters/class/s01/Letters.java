import java.io.File;
import java.util.*;

public class Letters {
    public static void main(String[] args) throws Exception {
        ArrayList<String> words = new ArrayList<>();
        Scanner f = new Scanner(new File("words.txt"));
        while (f.hasNext()) words.add(f.next());
        String word = words.get(new Random().nextInt(words.size()));
        char[] shown = new char[word.length()];
        Arrays.fill(shown, '_');
        Scanner in = new Scanner(System.in);
        String tried = "";
        int lives = 6;
        while (lives > 0 && !new String(shown).equals(word)) {
            System.out.print("Word:");
            for (char c : shown) System.out.print(" " + c);
            System.out.print("\nLives: " + lives + "\nLetter: ");
            String g = in.nextLine();
            if (!g.matches("[a-z]")) {
                System.out.println("One letter, please.");
                continue;
            }
            if (tried.contains(g)) {
                System.out.println("Already tried.");
                continue;
            }
            tried += g;
            if (word.contains(g)) {
                System.out.println("Yes!");
                for (int i = 0; i < shown.length; i++)
                    if (word.charAt(i) == g.charAt(0)) shown[i] = g.charAt(0);
            } else {
                System.out.println("No!");
                lives--;
            }
        }
        System.out.println("You " + (lives > 0 ? "win" : "lose") + "! The word was " + word + ".");
    }
}
