import java.util.Scanner;

public class Piggy {
    static boolean vowel(char c) {
        return c == 'a' || c == 'e' || c == 'i' || c == 'o' || c == 'u';
    }

    public static void main(String[] args) {
        Scanner kb = new Scanner(System.in);
        System.out.println("Welcome to the Pig Latin machine!");
        int n = 0;
        for (;;) {
            System.out.print("Give me a word: ");
            String line = kb.nextLine();
            if (line.equals("quit")) break;
            String w = line.toLowerCase();
            boolean clean = true;
            for (char c : w.toCharArray()) {
                if (c < 'a' || c > 'z') clean = false;
            }
            if (!clean) {
                System.out.println("That is not a word.");
                continue;
            }
            if (vowel(w.charAt(0))) {
                w += "w";
            } else {
                for (int k = 0; k < w.length() && !vowel(w.charAt(0)); k++) {
                    w = w.substring(1) + w.charAt(0);
                }
            }
            System.out.println("A pig would say " + w + "ay");
            n++;
        }
        System.out.println("Goodbye! We did " + n + " words.");
    }
}
