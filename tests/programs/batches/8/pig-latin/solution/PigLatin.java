import java.util.Scanner;

public class PigLatin {
    static String translate(String word) {
        int i = 0;
        while (i < word.length() && "aeiou".indexOf(word.charAt(i)) < 0) {
            i++;
        }
        if (i == 0) {
            return word + "way";
        }
        return word.substring(i) + word.substring(0, i) + "ay";
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int count = 0;
        while (true) {
            System.out.print("Word: ");
            String word = in.nextLine();
            if (word.equals("quit")) {
                break;
            }
            if (word.matches("[a-zA-Z]+")) {
                System.out.println("Pig Latin: " + translate(word.toLowerCase()));
                count++;
            } else {
                System.out.println("Letters only.");
            }
        }
        System.out.println("Words translated: " + count);
    }
}
