import java.io.Console;
import java.util.*;

public class TreasureHunt {
    public static void main(String[] args) {
        List<int[]> cells = new ArrayList<>();
        for (int i = -4; i <= 4; i++)
            for (int j = -4; j <= 4; j++)
                if (i != 0 || j != 0) cells.add(new int[] {i, j});
        Collections.shuffle(cells);
        int[] c = cells.get(0);
        Console console = System.console();
        console.printf("Welcome to treasure hunt!%nTreasure coordinates randomly generated...%n");
        int x = 0, y = 0;
        while (true) {
            console.printf("Manhattan distance to chest: %d%n", Math.abs(c[0] - x) + Math.abs(c[1] - y));
            String m = console.readLine("Enter direction (U, D, L, R): ");
            if (m.equals("U")) y++;
            if (m.equals("D")) y--;
            if (m.equals("L")) x--;
            if (m.equals("R")) x++;
            if (x == c[0] && y == c[1]) { console.writer().println("Treasure found!"); break; }
            if (x * x > 25 || y * y > 25) { console.writer().println("You reached the end of the cave... you lost!"); break; }
        }
        console.flush();
    }
}
