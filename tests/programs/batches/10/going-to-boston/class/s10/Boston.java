import java.util.*;

public class Boston {
    static Scanner in = new Scanner(System.in);
    static Random gen = new Random();

    static int turn(int player, int dice) {
        if (dice == 0) return 0;
        List<Integer> rolled = new ArrayList<>();
        System.out.print("Player " + player + " rolls ");
        while (rolled.size() < dice) {
            int d = gen.nextInt(6) + 1;
            rolled.add(d);
            System.out.print(d + " ");
        }
        int keep = Collections.max(rolled);
        System.out.println("and keeps " + keep);
        return keep + turn(player, dice - 1);
    }

    static void game() {
        int rounds = 0;
        while (rounds < 1 || rounds > 5) {
            System.out.print("How many rounds (1-5)? ");
            rounds = in.nextInt();
        }
        int a = 0, b = 0;
        for (int r = 1; r <= rounds; r++) {
            System.out.println("Round " + r);
            int x = turn(1, 3);
            System.out.println("Player 1 scores " + x);
            int y = turn(2, 3);
            System.out.println("Player 2 scores " + y);
            if (x > y) a++;
            if (y > x) b++;
            System.out.println(x == y ? "The round is a tie." : "Player " + (x > y ? 1 : 2) + " wins the round.");
        }
        System.out.println("Rounds won: " + a + " to " + b);
    }

    public static void main(String[] args) {
        do {
            game();
            System.out.print("Play again? (y/n) ");
        } while (in.next().equalsIgnoreCase("y"));
    }
}
