import java.util.Scanner;

public class Pyramid {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        System.out.print("Word: ");
        String text = input.nextLine();
        while (text.length() <= 2) {
            System.out.print("Too short.\nWord: ");
            text = input.nextLine();
        }
        String part = "", reversed = "";
        int vowels = 0;
        for (String letter : text.split("")) {
            part += letter;
            reversed = letter + reversed;
            if ("aeiou".contains(letter)) vowels++;
            System.out.println(part);
        }
        for (int end = text.length() - 1; end > 0; end--) System.out.println(text.substring(0, end));
        System.out.println("Vowels: " + vowels);
        System.out.println(reversed.equals(text) ? "Palindrome." : "Not a palindrome.");
    }
}
