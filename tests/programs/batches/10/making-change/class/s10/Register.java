import java.util.Scanner;

public class Register {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        String more = "y";
        while (more.equals("y")) {
            int price = 0;
            while (price < 1) {
                System.out.print("Price in cents: ");
                price = in.nextInt();
            }
            int paid = 0;
            while (paid < price) {
                System.out.print("Paid in cents: ");
                paid = in.nextInt();
                if (paid < price) System.out.println("Not enough.");
            }
            int c = paid - price;
            if (c == 0) {
                System.out.println("No change.");
            } else {
                System.out.printf("Change: $%.2f%n", c / 100.0);
                int q = c / 25, d = c % 25 / 10, n = (c - 25 * q - 10 * d) / 5, p = c % 5;
                if (q > 0) System.out.println("Quarters: " + q);
                if (d > 0) System.out.println("Dimes: " + d);
                if (n > 0) System.out.println("Nickels: " + n);
                if (p > 0) System.out.println("Pennies: " + p);
                System.out.println("Total coins: " + (q + d + n + p));
            }
            System.out.print("Another customer? (y/n) ");
            more = in.next();
        }
        System.out.println("Register closed.");
    }
}
