import java.util.Scanner;

public class Cashier {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        int price;
        do {
            System.out.print("Enter the price: ");
            price = input.nextInt();
        } while (price < 1);
        System.out.print("Enter the payment: ");
        int pay = input.nextInt();
        if (pay < price) {
            System.out.println("You did not pay enough.");
        } else if (pay == price) {
            System.out.println("You get no change.");
        } else {
            int c = pay - price;
            System.out.printf("Your change is $%.2f%n", c / 100.0);
            int q = c / 25;
            c -= q * 25;
            int d = c / 10;
            c -= d * 10;
            int n = c / 5;
            c -= n * 5;
            if (q != 0) System.out.println("quarters = " + q);
            if (d != 0) System.out.println("dimes = " + d);
            if (n != 0) System.out.println("nickels = " + n);
            if (c != 0) System.out.println("pennies = " + c);
            System.out.println("coins in all = " + (q + d + n + c));
        }
    }
}
