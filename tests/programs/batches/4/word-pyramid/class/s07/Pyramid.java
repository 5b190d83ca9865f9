import java.util.Scanner;

public class Pyramid {
    public static void main(String[] args) {
        Scanner kb = new Scanner(System.in);
        String w;
        do {
            System.out.print("Word: ");
            w = kb.nextLine();
            if (w.length() < 2) System.out.println("Too short.");
        } while (w.length() < 2);
        int n = w.length(), count = 0;
        for (int i = 1; i < 2 * n; i++) System.out.println(w.substring(0, Math.min(i, 2 * n - i)));
        boolean pal = true;
        for (int i = 0; i < n; i++) {
            char c = w.charAt(i);
            if (c == 'a' || c == 'e' || c == 'i' || c == 'o' || c == 'u') count++;
            pal = c == w.charAt(n - 1 - i);
        }
        System.out.println("Vowels: " + count);
        if (pal) System.out.println("Palindrome.");
        else System.out.println("Not a palindrome.");
    }
}
