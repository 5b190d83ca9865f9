import java.util.Scanner;

public class Main {
    static int rest, coins;

    static void give(String name, int value) {
        if (rest < value) return;
        System.out.println(name + ": " + rest / value);
        coins += rest / value;
        rest = rest % value;
    }

    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        int price = 0;
        while (price <= 0) {
            System.out.print("Price in cents: ");
            price = s.nextInt();
        }
        while (true) {
            System.out.print("Paid in cents: ");
            int paid = s.nextInt();
            if (paid >= price) {
                rest = paid - price;
                break;
            }
            System.out.println("Not enough.");
        }
        if (rest > 0) {
            System.out.println("Change: $" + rest / 100 + "." + rest / 10 % 10 + rest % 10);
            give("Quarters", 25);
            give("Dimes", 10);
            give("Nickels", 5);
            give("Pennies", 1);
            System.out.println("Total coins: " + coins);
        } else {
            System.out.println("No change.");
        }
    }
}
