import java.util.*;

public class Pig {
    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        int score = 0;
        int turn;
        for (turn = 1; score < 30; turn++) {
            System.out.println("Turn " + turn);
            int sum = 0;
            int die = 0;
            String c = "";
            while (die != 1 && !c.equals("h")) {
                System.out.print("Roll or hold (r/h)? ");
                c = s.nextLine();
                if (c.equals("r")) {
                    die = (int) Math.round(Math.random() * 5) + 1;
                    System.out.println("You rolled " + die);
                    sum = die == 1 ? 0 : sum + die;
                    System.out.println(die == 1 ? "Bust!" : "Turn total: " + sum);
                }
            }
            score += sum;
            System.out.println("Score: " + score);
        }
        System.out.println("You finished in " + (turn - 1) + " turns.");
    }
}
