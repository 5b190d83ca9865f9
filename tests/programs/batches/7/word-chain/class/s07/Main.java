import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        String all = "|apple|";
        String last = "apple";
        int count = 1, points = 0;
        for (;;) {
            System.out.printf("Word after %s: ", last);
            String next = input.nextLine();
            if ("stop".equals(next)) {
                System.out.printf("Chain length: %d%n", count);
                return;
            }
            char letter = all.charAt(all.length() - 2);
            if (next.length() < 3) {
                System.out.println("Too short.");
                continue;
            }
            if (next.charAt(0) != letter) {
                System.out.printf("It must start with %c.%n", letter);
                continue;
            }
            if (all.contains("|" + next + "|")) {
                System.out.println("Already used.");
                continue;
            }
            all += next + "|";
            last = next;
            count++;
            points += next.length();
            System.out.printf("Points: %d%n", points);
        }
    }
}
