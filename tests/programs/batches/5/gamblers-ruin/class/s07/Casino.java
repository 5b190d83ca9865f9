public class Casino {
    public static void main(String[] args) {
        int dollars = Integer.parseInt(args[0]);
        int goal = Integer.parseInt(args[1]);
        int games = 0;
        double coin = Math.random();
        System.out.println("Welcome to the casino.");
        while (dollars > 0 && dollars < goal) {
            games++;
            if (coin < 0.5) {
                dollars++;
                System.out.println("Game " + games + ": you win and have $" + dollars);
            } else {
                dollars--;
                System.out.println("Game " + games + ": you lose and have $" + dollars);
            }
        }
        if (dollars == 0) {
            System.out.println("Bankrupt in " + games + " games.");
        } else {
            System.out.println("You made your goal in " + games + " games.");
        }
    }
}
