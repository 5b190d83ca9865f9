import java.nio.file.*;
import java.util.*;

public class Jumble {
    public static void main(String[] args) throws Exception {
        List<String> words = Files.readAllLines(Paths.get("words.txt"));
        String word = words.get(new Random().nextInt(words.size()));
        List<String> parts = Arrays.asList(word.split(""));
        Collections.shuffle(parts);
        System.out.println("Jumble: " + String.join("", parts));
        Scanner in = new Scanner(System.in);
        for (int i = 0; i < 3; i++) {
            System.out.print("Your guess: ");
            if (in.nextLine().equals(word)) {
                System.out.println("Correct!");
                return;
            }
            System.out.println("Wrong.");
        }
        System.out.println("The word was " + word);
    }
}
