import java.util.concurrent.ThreadLocalRandom;

public class Main {
    public static void main(String[] args) {
        int stake = Integer.parseInt(args[0]);
        int goal = Integer.parseInt(args[1]);
        int wins = 0;
        int losses = 0;
        int cash = stake;
        while (cash > 0 && cash < goal) {
            boolean won = ThreadLocalRandom.current().nextInt(1, 101) <= 50;
            if (won) {
                wins++;
            } else {
                losses++;
            }
            cash = stake + wins - losses;
            System.out.println("Bet " + (wins + losses) + ": " + (won ? "won" : "lost") + ", cash $" + cash);
        }
        System.out.println((cash > 0 ? "Goal reached" : "Broke") + " after " + (wins + losses) + " bets.");
        System.out.println("Wins: " + wins + ", losses: " + losses);
    }
}
