import java.util.Random;
import java.util.Scanner;

public class Snakes {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Random random = new Random();
        int square = 0;
        int rolls = 0;
        while (square != 20) {
            System.out.print("Roll or quit (r/q)? ");
            String answer = in.nextLine();
            if (answer.equals("q")) {
                System.out.println("You gave up on square " + square + ".");
                return;
            }
            if (!answer.equals("r")) {
                continue;
            }
            int die = random.nextInt(6) + 1;
            rolls++;
            System.out.println("You rolled " + die + ".");
            if (square + die > 20) {
                System.out.println("Too far!");
            } else {
                square += die;
                if (square == 3 || square == 8) {
                    System.out.println("Ladder!");
                    square = square == 3 ? 11 : 15;
                } else if (square == 13 || square == 18) {
                    System.out.println("Snake!");
                    square = square == 13 ? 5 : 9;
                }
            }
            System.out.println("You are on square " + square + ".");
        }
        System.out.println("You won in " + rolls + " rolls.");
    }
}
