import java.util.Random;

public class Gambler {
    public static void main(String[] args) {
        int cash = Integer.parseInt(args[0]);
        int goal = Integer.parseInt(args[1]);
        Random random = new Random();
        int bets = 0;
        while (cash > 0 && cash < goal) {
            bets++;
            if (random.nextBoolean()) {
                cash++;
                System.out.println("Bet " + bets + ": won, cash $" + cash);
            } else {
                cash--;
                System.out.println("Bet " + bets + ": lost, cash $" + cash);
            }
        }
        if (cash == goal) {
            System.out.println("Goal reached after " + bets + " bets.");
        } else {
            System.out.println("Broke after " + bets + " bets.");
        }
    }
}
