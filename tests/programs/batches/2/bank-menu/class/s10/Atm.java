import java.util.Scanner;

public class Atm {
    public static void main(String[] args) {
        Scanner k = new Scanner(System.in);
        long funds = 100;
        int ins = 0, outs = 0;
        System.out.println("===== CAMPUS ATM =====");
        while (true) {
            System.out.println("Menu: 1 = deposit, 2 = withdraw, 3 = balance, 4 = quit");
            System.out.println("What would you like to do?");
            int pick = Integer.parseInt(k.nextLine().trim());
            if (pick == 4) break;
            if (pick == 3) {
                System.out.println("Current balance: " + funds + " dollars");
                continue;
            }
            if (pick != 1 && pick != 2) {
                System.out.println("Sorry, no such option.");
                continue;
            }
            System.out.println("Enter the amount:");
            long sum = Long.parseLong(k.nextLine().trim());
            if (sum <= 0) {
                System.out.println("Only positive amounts are allowed.");
            } else if (pick == 1) {
                funds += sum;
                ins++;
                System.out.println("Done. Balance now " + funds + " dollars");
            } else if (funds >= sum + 2) {
                funds -= sum + 2;
                outs++;
                System.out.println("Done. Balance now " + funds + " dollars");
            } else {
                System.out.println("Declined: not enough money.");
            }
        }
        System.out.println("Successful transactions: " + (ins + outs));
        System.out.println("Have a nice day!");
    }
}
