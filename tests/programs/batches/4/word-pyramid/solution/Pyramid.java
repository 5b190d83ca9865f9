import java.util.Scanner;

public class Pyramid {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.print("Word: ");
        String word = in.nextLine();
        while (word.length() < 2) {
            System.out.println("Too short.");
            System.out.print("Word: ");
            word = in.nextLine();
        }
        for (int i = 1; i <= word.length(); i++) System.out.println(word.substring(0, i));
        for (int i = word.length() - 1; i >= 1; i--) System.out.println(word.substring(0, i));
        int vowels = 0;
        for (char c : word.toCharArray()) if ("aeiou".indexOf(c) >= 0) vowels++;
        System.out.println("Vowels: " + vowels);
        boolean same = new StringBuilder(word).reverse().toString().equals(word);
        System.out.println(same ? "Palindrome." : "Not a palindrome.");
    }
}
