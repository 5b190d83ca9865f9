import java.util.*;

public class LotteryGame {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Random rng = new Random();
        int funds = 6;
        while (funds >= 2) {
            System.out.print("Enter a ticket number (0 to quit): ");
            int t = in.nextInt();
            if (t == 0) break;
            if (t < 10 || t >= 99) {
                System.out.println("Invalid ticket, try again.");
            } else {
                funds -= 2;
                int tens = rng.nextInt(9) + 1;
                int ones = rng.nextInt(10);
                System.out.println("Lottery number: " + tens + ones);
                int a = t / 10;
                int b = t % 10;
                if (a == tens && b == ones) {
                    System.out.println("JACKPOT: $50");
                    funds += 50;
                } else if (a == ones && b == tens) {
                    System.out.println("Both digits match: $20");
                    funds += 20;
                } else if (a == tens || a == ones || b == tens || b == ones) {
                    System.out.println("One digit matches: $3");
                    funds += 3;
                } else {
                    System.out.println("No match");
                }
                System.out.println("Funds: $" + funds);
            }
        }
        System.out.println("Game over. You have $" + funds);
    }
}
