import java.util.Scanner;

public class Vending {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        String[] names = {"Water", "Chips", "Candy"};
        int[] cost = {65, 80, 105};
        for (int i = 0; i < 3; i++)
            System.out.println((i + 1) + ". " + names[i] + " " + cost[i] + " cents");
        int c, paid = 0;
        while (true) {
            System.out.print("Choice: ");
            c = in.nextInt() - 1;
            if (c >= 0 && c < 3) break;
            System.out.println("No such item.");
        }
        while (paid < cost[c]) {
            System.out.println("Amount due: " + (cost[c] - paid));
            System.out.print("Insert coin: ");
            int coin = in.nextInt();
            if (coin == 5 || coin == 10 || coin == 25) paid += coin;
            else System.out.println("Coin rejected.");
        }
        System.out.println("Change: " + (paid - cost[c]));
    }
}
