import java.util.Scanner;

public class Change {
    static Scanner kb = new Scanner(System.in);

    static int ask(String what) {
        System.out.print(what + " in cents: ");
        return kb.nextInt();
    }

    public static void main(String[] args) {
        int price = ask("Price");
        while (price <= 0) price = ask("Price");
        int paid = ask("Paid");
        while (paid <= price) {
            System.out.println("Not enough.");
            paid = ask("Paid");
        }
        int c = paid - price;
        if (c == 0) {
            System.out.println("No change.");
        } else {
            System.out.println(String.format("Change: $%.2f", c / 100.0));
            int[] n = {c / 25, c % 25 / 10, c % 25 % 10 / 5, c % 5};
            String[] label = {"Quarters: ", "Dimes: ", "Nickels: ", "Pennies: "};
            for (int i = 0; i < 4; i++) {
                if (n[i] > 0) System.out.println(label[i] + n[i]);
            }
            System.out.println("Total coins: " + (n[0] + n[1] + n[2] + n[3]));
        }
    }
}
