import java.util.Scanner;

public class CodeBreaker {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        String secret = "";
        while (secret.length() < 3) {
            String digit = "" + (int) (Math.random() * 10);
            if (!secret.contains(digit)) {
                secret += digit;
            }
        }
        System.out.println("secret = " + secret);
        int used = 0;
        int bulls = 0;
        while (used < 7 && bulls != 3) {
            System.out.print("Enter your guess: ");
            String g = sc.nextLine();
            if (!g.matches("\\d\\d\\d") || g.chars().distinct().count() != 3) {
                System.out.println("Invalid guess.");
            } else {
                used++;
                bulls = 0;
                int cows = 0;
                for (int i = 0; i < 3; i++) {
                    if (g.charAt(i) == secret.charAt(i)) {
                        bulls++;
                    } else if (secret.indexOf(g.charAt(i)) != -1) {
                        cows++;
                    }
                }
                System.out.println(bulls + " bulls, " + cows + " cows");
            }
        }
        System.out.println(bulls == 3 ? "Congratulations!" : "Game over, you lost.");
        System.out.println("The answer: " + secret);
    }
}
