import java.util.Scanner;

public class Vending {
    public static void main(String[] args) {
        Scanner key = new Scanner(System.in);
        System.out.println("1 - Water (65 cents)\n2 - Chips (80 cents)\n3 - Candy (105 cents)");
        System.out.print("Select: ");
        int n = key.nextInt();
        while (n < 1 || n > 3) {
            System.out.println("Unknown item.");
            System.out.print("Select: ");
            n = key.nextInt();
        }
        int rest = n == 1 ? 65 : n == 2 ? 80 : 105;
        while (rest > 0) {
            System.out.println("Remaining: " + rest);
            System.out.print("Coin: ");
            int v = key.nextInt();
            if ((v == 5 || v == 10 || v == 25) && v <= rest) rest -= v;
            else System.out.println("Coin not accepted.");
        }
        System.out.println("Your change: " + Math.abs(rest));
    }
}
