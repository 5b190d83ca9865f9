import java.util.Random;
import java.util.Scanner;

public class Bandit {
    public static void main(String[] args) {
        String[] pics = {"CHERRY", "LEMON", "BELL", "STAR", "SEVEN"};
        Scanner sc = new Scanner(System.in);
        Random r = new Random();
        int money = 100;
        System.out.println("Welcome to the one-armed bandit!");
        while (money > 0) {
            System.out.println("Coins: " + money);
            int wager;
            do {
                System.out.print("Your wager, or 0 to stop: ");
                wager = sc.nextInt();
                if (wager > money) System.out.println("That wager is not allowed.");
            } while (wager > money);
            if (wager == 0) break;
            String x = pics[r.nextInt(pics.length)];
            String y = pics[r.nextInt(pics.length)];
            String z = pics[r.nextInt(pics.length)];
            System.out.println(x + " - " + y + " - " + z);
            if (x.equals(y) && y.equals(z)) {
                money += wager * 10;
                System.out.println("JACKPOT, you gain " + wager * 10);
            } else if (x.equals(y) || y.equals(z) || x.equals(z)) {
                money += wager;
                System.out.println("Two the same, you gain " + wager);
            } else {
                money -= wager;
                System.out.println("Bad luck, you drop " + wager);
            }
        }
        if (money > 0) System.out.println("Cashing out " + money + " coins.");
        else System.out.println("No coins left. Game over.");
    }
}
