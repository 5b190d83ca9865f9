import java.util.Random;

public class Gambler {
    public static void main(String[] args) {
        int stake = Integer.parseInt(args[0]);
        int goal = Integer.parseInt(args[1]);
        Random coin = new Random();
        int count = 0;
        do {
            count++;
            String result;
            if (coin.nextInt(2) == 0) {
                stake++;
                result = "won";
            } else {
                stake--;
                result = "lost";
            }
            System.out.println("Bet " + count + ": " + result + ", cash $" + stake);
        } while (stake > 0 && stake < goal);
        if (stake >= goal) {
            System.out.println("Goal reached after " + count + " bets.");
        } else {
            System.out.println("Broke after " + count + " bets.");
        }
    }
}
