import java.util.Scanner;

public class Account {
    private long balance = 100;
    private int count;

    void change(long amount, boolean out) {
        if (amount < 1) {
            System.out.println("Amount must be positive.");
            return;
        }
        long next = out ? balance - amount - 2 : balance + amount;
        if (next < 0) {
            System.out.println("Insufficient funds.");
            return;
        }
        balance = next;
        count++;
        System.out.println("New balance: $" + balance);
    }

    public static void main(String[] args) {
        Account a = new Account();
        Scanner sc = new Scanner(System.in);
        int c;
        do {
            System.out.print("1) Deposit  2) Withdraw  3) Balance  4) Quit\nChoice: ");
            c = sc.nextInt();
            switch (c) {
                case 1, 2 -> {
                    System.out.print("Amount: ");
                    a.change(sc.nextLong(), c == 2);
                }
                case 3 -> System.out.println("Balance: $" + a.balance);
                case 4 -> System.out.println("Transactions: " + a.count);
                default -> System.out.println("Unknown choice.");
            }
        } while (c != 4);
    }
}
