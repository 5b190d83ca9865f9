import java.util.Scanner;

public class Adventure {
    public static void main(String[] args) {
        int cx = (int) (Math.random() * 9) - 4, cy = (int) (Math.random() * 9) - 4, x = 0, y = 0;
        Scanner s = new Scanner(System.in);
        System.out.println("You are lost in an 11 x 11 cave. Reach the treasure to win, step outside and you lose.");
        for (int turn = 1; ; turn++) {
            System.out.println("--- Turn " + turn + " ---");
            System.out.println("DEBUG me=(" + x + "," + y + ") gold=(" + cx + "," + cy + ")");
            System.out.println("Not found yet. The gold is " + (Math.abs(cx - x) + Math.abs(cy - y)) + " squares from you.");
            System.out.print("Up, down, left or right? ");
            char m = s.next().charAt(0);
            if (m == 'U') y++; else if (m == 'D') y--; else if (m == 'L') x--; else if (m == 'R') x++;
            if (x == cx && y == cy) { System.out.println("The gold is yours! Game over."); return; }
            if (Math.abs(x) > 5 || Math.abs(y) > 5) { System.out.println("Ouch, a wall. Game over."); return; }
        }
    }
}
