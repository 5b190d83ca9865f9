import java.util.Scanner;

public class Bank {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        long balance = 100;
        int done = 0;
        boolean open = true;
        while (open) {
            System.out.println("1) Deposit  2) Withdraw  3) Balance  4) Quit");
            System.out.print("Choice: ");
            switch (in.nextInt()) {
                case 1:
                    System.out.print("Amount: ");
                    long d = in.nextLong();
                    if (d > 0) {
                        balance += d;
                        done++;
                        System.out.println("New balance: $" + balance);
                    } else System.out.println("Amount must be positive.");
                    break;
                case 2:
                    System.out.print("Amount: ");
                    long w = in.nextLong();
                    if (w <= 0) System.out.println("Amount must be positive.");
                    else if (w + 2 > balance) System.out.println("Insufficient funds.");
                    else {
                        balance -= w + 2;
                        done++;
                        System.out.println("New balance: $" + balance);
                    }
                    break;
                case 3:
                    System.out.println("Balance: $" + balance);
                case 4:
                    System.out.println("Transactions: " + done);
                    open = false;
                    break;
                default:
                    System.out.println("Unknown choice.");
            }
        }
    }
}
