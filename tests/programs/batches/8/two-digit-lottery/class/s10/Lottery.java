import java.util.*;

public class Lottery {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        List<Integer> drum = new ArrayList<>();
        for (int i = 10; i <= 99; i++) drum.add(i);
        System.out.println("=== CITY LOTTERY ===");
        double money = 6;
        while (money >= 2) {
            System.out.print("Your number (10-99, 0 to stop): ");
            int n = input.nextInt();
            if (n == 0) break;
            if (!drum.contains(n)) {
                System.out.println("Not a ticket.");
                continue;
            }
            Collections.shuffle(drum);
            int d = drum.get(0);
            money -= 2;
            System.out.println("The draw is " + d);
            boolean straight = n / 10 == d / 10 || n % 10 == d % 10;
            boolean crossA = n / 10 == d % 10;
            boolean crossB = n % 10 == d / 10;
            if (n == d) {
                money += 50;
                System.out.println("Jackpot! You win $50.");
            } else if (crossA && crossB) {
                money += 20;
                System.out.println("Reversed! You win $20.");
            } else if (straight || crossA || crossB) {
                money += 3;
                System.out.println("One digit. You win $3.");
            } else {
                System.out.println("No prize.");
            }
            System.out.printf("Money: $%.2f%n", money);
        }
        System.out.printf("You leave with $%.2f.%n", money);
    }
}
