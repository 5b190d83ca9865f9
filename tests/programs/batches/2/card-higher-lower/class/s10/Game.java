import java.util.Scanner;

public class Game {
    static final String[] N = {"2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"};

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        do {
            int[] d = new int[13];
            for (int i = 0; i < 13; i++) d[i] = i;
            for (int i = 12; i > 0; i--) {
                int j = (int) (Math.random() * (i + 1));
                int t = d[i];
                d[i] = d[j];
                d[j] = t;
            }
            System.out.println("First card: " + N[d[0]]);
            int got = 0;
            for (int r = 1; r <= 5; r++) {
                System.out.println("Round " + r);
                String a = "";
                while (!(a.equals("h") || a.equals("l"))) {
                    System.out.print("Higher or lower (h/l)? ");
                    a = sc.next();
                }
                System.out.println("Next card: " + N[d[r]]);
                if (a.equals(d[r] > d[r - 1] ? "h" : "l")) {
                    got++;
                    System.out.println("Correct!");
                } else {
                    System.out.println("Wrong!");
                }
            }
            System.out.println("You got " + got + " out of 5.");
            System.out.print("Play again? (y/n) ");
        } while (sc.next().equals("y"));
    }
}
