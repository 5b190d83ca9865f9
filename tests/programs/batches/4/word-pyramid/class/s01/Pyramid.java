import java.util.Scanner;

public class Pyramid {
    static void draw(String s, int k) {
        System.out.println(s.substring(0, k));
        if (k == s.length()) return;
        draw(s, k + 1);
        System.out.println(s.substring(0, k));
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        System.out.println("Let's build a word pyramid!");
        String s;
        while (true) {
            System.out.print("Type a word: ");
            s = sc.nextLine().trim();
            if (s.length() > 1) break;
            System.out.println("I need a longer word.");
        }
        draw(s, 1);
        System.out.println("It has " + s.replaceAll("[^aeiou]", "").length() + " vowel(s).");
        boolean p = true;
        for (int i = 0, j = s.length() - 1; i < j; i++, j--) if (s.charAt(i) != s.charAt(j)) p = false;
        System.out.println(p ? "It is a palindrome." : "It is not a palindrome.");
    }
}
