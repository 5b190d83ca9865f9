import java.util.*;

public class CaveGame {
    public static void main(String[] args) {
        Scanner kb = new Scanner(System.in);
        Random rand = new Random();
        System.out.println("==============================");
        System.out.println("You wake up in a dark cave, 11 steps wide and 11 steps long.");
        System.out.println("After every move a voice tells you the Manhattan distance to the chest.");
        System.out.println("If you walk more than 5 steps away in one direction, you lose!");
        System.out.print("Press Enter to begin");
        kb.nextLine();
        int goldX = rand.nextInt(9) - 4;
        int goldY = rand.nextInt(9) - 4;
        int x = 0;
        int y = 0;
        boolean alive = true;
        while (alive && (x != goldX || y != goldY)) {
            int gap = Math.abs(goldX - x) + Math.abs(goldY - y);
            System.out.println("The voice says: \"" + gap + "\"");
            System.out.println("U = up");
            System.out.println("D = down");
            System.out.println("L = left");
            System.out.println("R = right");
            String go = kb.nextLine();
            if (go.equals("U")) y = y + 1;
            if (go.equals("D")) y = y - 1;
            if (go.equals("L")) x = x - 1;
            if (go.equals("R")) x = x + 1;
            alive = x >= -5 && x <= 5 && y >= -5 && y <= 5;
        }
        if (alive) {
            System.out.println("You got it! Well done.");
        } else {
            System.out.println("Sorry, the treasure was not found.");
        }
    }
}
