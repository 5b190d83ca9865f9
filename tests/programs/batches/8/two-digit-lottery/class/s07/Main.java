import java.util.Random;
import java.util.Scanner;

public class Main {
    static Scanner scan = new Scanner(System.in);

    static int readTicket() {
        System.out.print("Your number (10-99, 0 to stop): ");
        int n = scan.nextInt();
        if (n == 0 || (n > 9 && n < 100)) return n;
        System.out.println("Not a ticket.");
        return readTicket();
    }

    static int prize(int t, int d) {
        if (t == d) return 50;
        if (t == d % 10 * 10 + d / 10) return 20;
        for (char c : String.valueOf(t).toCharArray()) {
            if (String.valueOf(d).contains("" + c)) return 3;
        }
        return 0;
    }

    public static void main(String[] args) {
        int money = 6;
        while (money >= 2) {
            int t = readTicket();
            if (t == 0) break;
            int d = 99 - new Random().nextInt(90);
            int p = prize(t, d);
            money += p - 2;
            System.out.println("The draw is " + d);
            System.out.println(switch (p) {
                case 50 -> "Jackpot! You win $50.";
                case 20 -> "Reversed! You win $20.";
                case 3 -> "One digit. You win $3.";
                default -> "No prize.";
            });
            System.out.printf("Money: $%d%n", money);
        }
        System.out.printf("You leave with $%d.%n", money);
    }
}
