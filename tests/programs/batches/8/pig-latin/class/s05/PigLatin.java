import java.util.Scanner;

public class PigLatin {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        int words = 0;
        boolean more = true;
        while (more) {
            System.out.print("Word: ");
            String s = input.nextLine();
            if (s.equals("quit")) {
                more = false;
            } else if (s.matches(".*[^a-zA-Z].*")) {
                System.out.println("Letters only.");
            } else {
                s.toLowerCase();
                int first = s.length();
                for (int i = s.length() - 1; i >= 0; i--) {
                    if ("aeiou".contains(s.substring(i, i + 1))) first = i;
                }
                if (first == 0) {
                    System.out.println("Pig Latin: " + s + "way");
                } else {
                    System.out.println("Pig Latin: " + s.substring(first) + s.substring(0, first) + "ay");
                }
                words++;
            }
        }
        System.out.println("Words translated: " + words);
    }
}
