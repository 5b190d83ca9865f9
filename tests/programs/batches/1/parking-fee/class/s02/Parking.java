import java.util.Scanner;

public class Parking {
    static String dollars(int c) {
        return "$" + c / 100 + "." + (c % 100 < 10 ? "0" : "") + c % 100;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int min;
        while (true) {
            System.out.print("Minutes parked: ");
            min = sc.nextInt();
            if (min > 0 && min < 1441) break;
            System.out.println("Invalid time.");
        }
        if (min < 31) {
            System.out.println("No charge.");
            return;
        }
        int cents = Math.min(1800, 250 * (int) Math.ceil(min / 60.0));
        System.out.println("Fee: " + dollars(cents));
        do {
            System.out.print("Insert money: ");
            int x = sc.nextInt();
            if (x == 1 || x == 2 || x == 5 || x == 10 || x == 20) {
                cents -= x * 100;
                if (cents > 0) System.out.println("Still due: " + dollars(cents));
            } else {
                System.out.println("Not accepted.");
            }
        } while (cents > 0);
        System.out.println("Change: " + dollars(-cents));
    }
}
