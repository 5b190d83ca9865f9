import java.util.Scanner;

public class Main {
    static String[] byValue = {"", "AEILNORSTU", "DG", "BCMP", "FHVWY", "K", "", "", "JX", "", "QZ"};

    static int score(String word) {
        int sum = 0;
        for (int i = 0; i < word.length(); i++) {
            char c = word.charAt(i);
            if (c < 'A' || c > 'Z') return -1;
            for (int v = 1; v < byValue.length; v++) {
                if (byValue[v].contains("" + c)) sum += v;
            }
        }
        return word.length() < 7 ? sum : sum + 50;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int total = 0;
        String word;
        do {
            System.out.print("Word (0 to stop): ");
            word = in.nextLine().toUpperCase();
            int s = score(word);
            if (s >= 0) {
                if (word.length() >= 7) System.out.println("Bonus!");
                System.out.printf("%s scores %d%n", word, s);
                total += s;
            } else if (!word.equals("0")) {
                System.out.println("Letters only.");
            }
        } while (!word.equals("0"));
        System.out.printf("Total: %d%n", total);
    }
}
