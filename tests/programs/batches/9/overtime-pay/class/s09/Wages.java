import java.util.Scanner;

public class Wages {
    public static void main(String[] args) {
        Scanner kb = new Scanner(System.in);
        int staff = 0;
        double bill = 0;
        while (true) {
            System.out.println("1 - add employee, 2 - totals, 3 - exit");
            System.out.print("Enter option: ");
            int option = kb.nextInt();
            if (option == 1) {
                int hours, rate;
                do {
                    System.out.print("Enter hours: ");
                    hours = kb.nextInt();
                } while (!(hours >= 0 && hours <= 80));
                do {
                    System.out.print("Enter rate: ");
                    rate = kb.nextInt();
                } while (rate < 1);
                double wage = (hours + 0.5 * Math.max(0, hours - 40)) * rate;
                System.out.printf("Gross wage: $%.2f%n", wage);
                staff++;
                bill += wage;
            } else if (option == 2) {
                System.out.println("Employees: " + staff);
                System.out.printf("All wages: $%.2f%n", bill);
            } else if (option == 3) {
                break;
            } else if (option > 3) {
                System.out.println("Invalid option.");
            }
        }
        System.out.println("Closing the payroll.");
    }
}
