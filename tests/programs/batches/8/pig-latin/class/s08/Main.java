import java.util.Scanner;

public class Main {
    static String convert(String w) {
        StringBuilder head = new StringBuilder();
        StringBuilder tail = new StringBuilder();
        for (char c : w.toCharArray()) {
            if (tail.length() > 0 || "aeiou".indexOf(c) != -1) tail.append(c);
            else head.append(c);
        }
        return tail.toString() + head + (head.length() == 0 ? "way" : "ay");
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int translated = 0;
        String answer;
        do {
            System.out.print("Word: ");
            answer = sc.next();
            if (!answer.matches("\\p{Alpha}+")) {
                System.out.println("Letters only.");
            } else if (!answer.equals("quit")) {
                System.out.printf("Pig Latin: %s%n", convert(answer.toLowerCase()));
                translated++;
            }
        } while (!answer.equals("quit"));
        System.out.printf("Words translated: %d%n", translated);
    }
}
