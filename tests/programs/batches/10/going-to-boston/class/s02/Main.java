import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in);
        int rounds = -1;
        while (!(rounds >= 1 && rounds <= 5)) {
            System.out.print("How many rounds (1-5)? ");
            rounds = keyboard.nextInt();
        }
        int[] won = new int[3];
        for (int r = 0; r < rounds; r++) {
            System.out.println("Round " + (r + 1));
            int[] score = new int[3];
            for (int p = 1; p <= 2; p++) {
                for (int left = 3; left > 0; left--) {
                    int high = 0;
                    System.out.print("Player " + p + " rolls");
                    for (int i = 0; i < left; i++) {
                        int die = (int) (Math.random() * 6) + 1;
                        System.out.print(" " + die);
                        if (die > high) high = die;
                    }
                    System.out.println(" and keeps " + high);
                    score[p] += high;
                }
                System.out.println("Player " + p + " scores " + score[p]);
            }
            if (score[1] == score[2]) {
                System.out.println("The round is a tie.");
            } else {
                int winner = score[1] > score[2] ? 1 : 2;
                won[winner]++;
                System.out.println("Player " + winner + " wins the round.");
            }
        }
        System.out.println("Rounds won: " + won[1] + " to " + won[2]);
    }
}
