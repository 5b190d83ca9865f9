import java.io.File;
import java.util.*;

public class Jumble {
    public static void main(String[] args) throws Exception {
        ArrayList<String> all = new ArrayList<>();
        Scanner file = new Scanner(new File("words.txt"));
        while (file.hasNext()) all.add(file.next());
        Scanner kb = new Scanner(System.in);
        do {
            String w = all.get((int) (Math.random() * all.size()));
            char[] c = w.toCharArray();
            for (int i = c.length - 1; i > 0; i--) {
                int j = (int) (Math.random() * (i + 1));
                char t = c[i]; c[i] = c[j]; c[j] = t;
            }
            System.out.println("Scrambled word: " + new String(c));
            boolean won = false;
            for (int n = 0; n < 3 && !won; n++) {
                System.out.print("Answer: ");
                won = kb.nextLine().equals(w);
                System.out.println(won ? "That's right!" : "Incorrect.");
            }
            if (!won) System.out.println("It was " + w);
            System.out.print("Play again? (y/n) ");
        } while (kb.nextLine().equals("y"));
    }
}
