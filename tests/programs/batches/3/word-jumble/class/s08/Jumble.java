import java.io.*;
import java.util.*;

public class Jumble {
    public static void main(String[] args) throws IOException {
        List<String> list = new ArrayList<>();
        BufferedReader r = new BufferedReader(new FileReader("words.txt"));
        for (String l = r.readLine(); l != null; l = r.readLine()) list.add(l);
        Random rnd = new Random();
        String word = list.get(rnd.nextInt(list.size()));
        StringBuilder mix = new StringBuilder();
        for (char c : word.toCharArray()) mix.insert(rnd.nextInt(mix.length() + 1), c);
        System.out.println("Jumble: " + mix);
        Scanner sc = new Scanner(System.in);
        for (int t = 1; t <= 3; t++) {
            System.out.print("Your guess: ");
            if (sc.nextLine() == word) {
                System.out.println("Correct!");
                System.exit(0);
            }
            System.out.println("Wrong.");
        }
        System.out.println("The word was " + word);
    }
}
