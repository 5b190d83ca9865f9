import java.util.Random;
import java.util.Scanner;

public class Lottery {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Random random = new Random();
        int money = 6;
        while (money >= 2) {
            System.out.print("Your number (10-99, 0 to stop): ");
            int ticket = in.nextInt();
            if (ticket == 0) {
                break;
            }
            if (ticket < 10 || ticket > 99) {
                System.out.println("Not a ticket.");
                continue;
            }
            money -= 2;
            int draw = 10 + random.nextInt(90);
            System.out.println("The draw is " + draw);
            int t1 = ticket / 10, t2 = ticket % 10, d1 = draw / 10, d2 = draw % 10;
            if (ticket == draw) {
                System.out.println("Jackpot! You win $50.");
                money += 50;
            } else if (t1 == d2 && t2 == d1) {
                System.out.println("Reversed! You win $20.");
                money += 20;
            } else if (t1 == d1 || t1 == d2 || t2 == d1 || t2 == d2) {
                System.out.println("One digit. You win $3.");
                money += 3;
            } else {
                System.out.println("No prize.");
            }
            System.out.println("Money: $" + money);
        }
        System.out.println("You leave with $" + money + ".");
    }
}
