import java.util.Random;
import java.util.Scanner;

public class MouseIsland {
    public static void main(String[] args) {
        char[][] map = new char[17][17];
        for (int i = 0; i < 17; i++) {
            map[0][i] = map[16][i] = map[i][0] = map[i][16] = '~';
        }
        for (int i = 1; i < 17; i += 7) {
            map[1][i] = map[15][i] = map[i][1] = map[i][15] = 'B';
        }
        System.out.println("Welcome to Mouse Island!");
        System.out.print("Maximum number of steps: ");
        int n = new Scanner(System.in).nextInt();
        int row = 8, col = 8, steps = 0;
        while (steps < n && map[row][col] == 0) {
            float f = new Random(System.nanoTime()).nextFloat();
            System.out.print("Step " + ++steps + ": ");
            if (f < .25) { row--; System.out.print("U"); }
            else if (f < .5) { row++; System.out.print("D"); }
            else if (f < .75) { col--; System.out.print("L"); }
            else { col++; System.out.print("R"); }
            System.out.println(" [" + (col - 8) + "," + (8 - row) + "]");
        }
        if (map[row][col] == 'B') System.out.println("The mouse escaped over a bridge after " + steps + " steps.");
        else if (map[row][col] == '~') System.out.println("The mouse fell into the water after " + steps + " steps.");
        else System.out.println("The mouse is stuck on the island after " + steps + " steps.");
    }
}
