import java.util.Scanner;

public class PayStation {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.print("Enter your time in minutes: ");
        int time = in.nextInt();
        while (time <= 0 || time > 1440) {
            System.out.println("Bad time!");
            System.out.print("Enter your time in minutes: ");
            time = in.nextInt();
        }
        if (time <= 30) {
            System.out.println("Parking is free.");
        } else {
            double price = ((time - 1) / 60 + 1) * 2.5;
            if (price > 18) price = 18;
            System.out.printf("The price is $%.2f%n", price);
            double paid = 0;
            while (paid <= price) {
                System.out.print("Pay: ");
                int m = in.nextInt();
                if (m != 1 && m != 2 && m != 5 && m != 10 && m != 20) {
                    System.out.println("We don't take that.");
                    continue;
                }
                paid += m;
                if (paid <= price) System.out.printf("Remaining: $%.2f%n", price - paid);
            }
            System.out.printf("Your change is $%.2f%n", paid - price);
        }
    }
}
