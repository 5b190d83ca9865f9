import java.util.Scanner;

class Lab4 {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.println("Pig: bank 30 points to win.");
        int score = 0, turns = 0;
        do {
            int pot = 0;
            char answer = 'r';
            while (answer == 'r') {
                int roll = (int) Math.ceil(Math.random() * 6);
                System.out.printf("You rolled %d.%n", roll);
                if (roll == 1) {
                    System.out.println("Bust!");
                    pot = 0;
                    break;
                }
                pot += roll;
                System.out.println("Pot: " + pot + "\nRoll or hold (r/h)?");
                answer = in.next().charAt(0);
            }
            score += pot;
            turns++;
            System.out.println("Score: " + score);
        } while (score < 30);
        System.out.println("You won! Turns taken: " + turns);
    }
}
