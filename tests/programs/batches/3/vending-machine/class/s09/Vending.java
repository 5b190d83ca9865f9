import java.util.Scanner;

public class Vending {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        System.out.println("1. Water 65 cents\n2. Chips 80 cents\n3. Candy 105 cents");
        int due = 0;
        while (due == 0) {
            System.out.print("Choice: ");
            switch (sc.nextInt()) {
                case 1: due = 65; break;
                case 2: due = 80; break;
                case 3: due = 105; break;
                default: System.out.println("No such item.");
            }
        }
        while (due >= 0) {
            System.out.println("Amount due: " + due);
            System.out.print("Insert coin: ");
            int c = sc.nextInt();
            if (c != 5 && c != 10 && c != 25) System.out.println("Coin rejected.");
            else due -= c;
        }
        System.out.println("Change: " + (-due));
    }
}
