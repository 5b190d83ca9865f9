import java.util.Locale;
import java.util.Scanner;

public class Payroll {
    static Scanner in = new Scanner(System.in);

    static int ask(String prompt) {
        System.out.print(prompt);
        return Integer.parseInt(in.nextLine().trim());
    }

    public static void main(String[] args) {
        int workers = 0;
        double total = 0;
        while (true) {
            System.out.println("1) Pay a worker  2) Show totals  3) Quit");
            int choice = ask("Choice: ");
            if (choice == 1) {
                int hours, rate;
                do hours = ask("Hours: "); while (hours < 0 || hours > 80);
                do rate = ask("Hourly rate: "); while (rate < 1);
                double pay = (Math.min(hours, 40) + 1.5 * Math.max(hours - 40, 0)) * rate;
                System.out.printf(Locale.US, "Pay: $%.2f%n", pay);
                workers++;
                total += pay;
            } else if (choice == 2) {
                System.out.println("Workers paid: " + workers);
                System.out.printf(Locale.US, "Total paid: $%.2f%n", total);
            } else if (choice == 3) {
                System.out.println("Goodbye.");
                return;
            } else {
                System.out.println("No such choice.");
            }
        }
    }
}
