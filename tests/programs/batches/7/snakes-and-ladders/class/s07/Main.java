import java.util.Scanner;

public class Main {
    static Scanner keyboard = new Scanner(System.in);

    static boolean wantsRoll() {
        System.out.print("Roll or quit (r/q)? ");
        String s = keyboard.nextLine();
        if (s.equals("r")) return true;
        if (s.equals("q")) return false;
        return wantsRoll();
    }

    static int follow(int square) {
        switch (square) {
            case 3: System.out.println("Ladder!"); return 11;
            case 8: System.out.println("Ladder!"); return 15;
            case 13: System.out.println("Snake!"); return 5;
            case 18: System.out.println("Snake!"); return 9;
            default: return square;
        }
    }

    public static void main(String[] args) {
        int square = 0;
        for (int rolls = 1; wantsRoll(); rolls++) {
            int die = (int) (Math.random() * 6) + 1;
            System.out.println("You rolled " + die + ".");
            if (die > 20 - square) System.out.println("Too far!");
            else square = follow(square + die);
            System.out.println("You are on square " + square + ".");
            if (square == 20) {
                System.out.println("You won in " + rolls + " rolls.");
                return;
            }
        }
        System.out.println("You gave up on square " + square + ".");
    }
}
