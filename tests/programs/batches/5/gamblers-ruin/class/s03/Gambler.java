public class Gambler {
    static int flip() {
        return Math.random() < 0.5 ? -1 : 1;
    }

    public static void main(String[] args) {
        int cash = Integer.parseInt(args[0]);
        int goal = Integer.parseInt(args[1]);
        int n;
        for (n = 0; cash != 0 && cash != goal; n++) {
            int change = flip();
            cash += change;
            System.out.printf("Bet %d: %s, cash $%d%n", n + 1, change > 0 ? "won" : "lost", cash);
        }
        System.out.printf("%s after %d bets.%n", cash == 0 ? "Broke" : "Goal reached", n);
    }
}
