import java.util.*;

public class Main {
    static String mask(String word, Set<String> seen) {
        StringJoiner out = new StringJoiner(" ");
        for (String c : word.split("")) out.add(seen.contains(c) ? c : "_");
        return out.toString();
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        String word = List.of("melon", "lemon", "grape", "cherry", "banana", "apple").get(new Random().nextInt(6));
        Set<String> seen = new HashSet<>();
        int misses = 0;
        while (true) {
            System.out.println("Word: " + mask(word, seen));
            System.out.println("Lives: " + (6 - misses));
            String g = "";
            while (!g.matches("\\p{L}")) {
                System.out.print("Letter: ");
                g = in.nextLine();
            }
            if (!seen.add(g)) {
                System.out.println("Already tried.");
            } else if (word.contains(g)) {
                System.out.println("Yes!");
                if (!mask(word, seen).contains("_")) {
                    System.out.println("You won! The word was " + word + ".");
                    return;
                }
            } else {
                System.out.println("No!");
                if (++misses == 6) {
                    System.out.println("You lost. The word was " + word + ".");
                    return;
                }
            }
        }
    }
}
