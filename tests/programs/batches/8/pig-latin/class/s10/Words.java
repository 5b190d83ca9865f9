import java.util.Scanner;

public class Words {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int count = 0;
        while (true) {
            System.out.print("Word: ");
            String word = in.nextLine();
            if (word.equals("quit")) break;
            word = word.toLowerCase();
            boolean letters = true;
            for (int i = 0; i < word.length() - 1; i++) {
                if (word.charAt(i) < 'a' || word.charAt(i) > 'z') letters = false;
            }
            if (letters) {
                int v = 0;
                while (v < word.length() && !"aeiou".contains("" + word.charAt(v))) v++;
                String result = word.substring(v) + word.substring(0, v);
                if (v == 0) result += "w";
                System.out.println("Pig Latin: " + result + "ay");
                count += 1;
            } else {
                System.out.println("Letters only.");
            }
        }
        System.out.println("Words translated: " + count);
    }
}
