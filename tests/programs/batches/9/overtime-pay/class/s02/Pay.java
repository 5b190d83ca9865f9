import java.util.Scanner;

public class Pay {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int count = 0, choice = 0;
        double total = 0;
        while (choice != 3) {
            System.out.println("1) Pay a worker  2) Show totals  3) Quit");
            System.out.print("Choice: ");
            choice = sc.nextInt();
            if (choice == 1) {
                int hours = -1, rate = 0;
                while (hours < 0 || hours > 80) {
                    System.out.print("Hours: ");
                    hours = sc.nextInt();
                }
                while (rate < 1) {
                    System.out.print("Hourly rate: ");
                    rate = sc.nextInt();
                }
                double pay = (double) hours * rate;
                if (hours > 40) pay = 40.0 * rate + (hours - 40) * rate * 3 / 2;
                System.out.printf("Pay: $%.2f%n", pay);
                total += pay;
                count++;
            } else if (choice == 2) {
                System.out.println("Workers paid: " + count);
                System.out.printf("Total paid: $%.2f%n", total);
            } else if (choice != 3) {
                System.out.println("No such choice.");
            }
        }
        System.out.println("Goodbye.");
    }
}
