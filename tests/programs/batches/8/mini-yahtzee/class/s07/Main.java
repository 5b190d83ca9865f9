import java.util.*;

public class Main {
    static Random gen = new Random();
    static int[] dice = new int[3];

    static void rollDice() {
        for (int i = 0; i < 3; i++) {
            dice[i] = 1 + gen.nextInt(6);
        }
        System.out.printf("Dice: %d %d %d%n", dice[0], dice[1], dice[2]);
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        rollDice();
        int turns = 0;
        do {
            System.out.print("Reroll which die (1-3, 0 to keep)? ");
            int choice = sc.nextInt();
            if (choice == 0) break;
            if (choice >= 1 && choice <= 3) {
                rollDice();
                turns++;
            } else {
                System.out.println("No such die.");
            }
        } while (turns < 2);
        int points = dice[0] + dice[1] + dice[2];
        if (dice[0] == dice[1] && dice[0] == dice[2]) {
            points += 20;
            System.out.println("Three of a kind!");
        } else if (dice[0] == dice[1] || dice[0] == dice[2] || dice[1] == dice[2]) {
            points += 5;
            System.out.println("A pair.");
        } else {
            System.out.println("No match.");
        }
        System.out.println("Points: " + points);
    }
}
