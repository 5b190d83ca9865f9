import java.util.Scanner;

public class Chuck {
    static Scanner key = new Scanner(System.in);

    static int get(String prompt, String error, int min, int max) {
        System.out.print(prompt);
        int n = key.nextInt();
        if (min <= n && n <= max) return n;
        System.out.println(error);
        return get(prompt, error, min, max);
    }

    public static void main(String[] args) {
        int chips = 10;
        int[] dice = new int[3];
        for (int i = 0; i < 3; i++) dice[i] = (int) (Math.random() * 6) + 1;
        do {
            System.out.println("Chips: " + chips);
            int bet = get("Bet (0 to stop): ", "Bad bet.", 0, chips);
            if (bet == 0) {
                System.out.println("You leave with " + chips + " chips.");
                System.exit(0);
            }
            int n = get("Number (1-6): ", "Bad number.", 1, 6), k = 0;
            System.out.println("Dice: " + dice[0] + " " + dice[1] + " " + dice[2]);
            for (int d : dice) if (d == n) k++;
            if (k > 0) System.out.println("You win " + k * bet);
            else System.out.println("You lose " + bet);
            chips += k > 0 ? k * bet : -bet;
        } while (chips > 0);
        System.out.println("You are broke.");
    }
}
