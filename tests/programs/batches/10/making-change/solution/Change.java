import java.util.Scanner;

public class Change {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int price;
        do {
            System.out.print("Price in cents: ");
            price = in.nextInt();
        } while (price < 1);
        System.out.print("Paid in cents: ");
        int paid = in.nextInt();
        while (paid < price) {
            System.out.println("Not enough.");
            System.out.print("Paid in cents: ");
            paid = in.nextInt();
        }
        int change = paid - price;
        if (change == 0) {
            System.out.println("No change.");
            return;
        }
        System.out.printf("Change: $%d.%02d%n", change / 100, change % 100);
        String[] names = {"Quarters", "Dimes", "Nickels", "Pennies"};
        int[] values = {25, 10, 5, 1};
        int total = 0;
        for (int i = 0; i < values.length; i++) {
            int count = change / values[i];
            change %= values[i];
            total += count;
            if (count > 0) {
                System.out.println(names[i] + ": " + count);
            }
        }
        System.out.println("Total coins: " + total);
    }
}
