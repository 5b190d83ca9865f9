import java.security.SecureRandom;

public class Main {
    static SecureRandom dice = new SecureRandom();

    public static void main(String[] args) throws InterruptedException {
        String[] rows = {"          ", "+ +++++ ++", "+   +    +", "+++ + ++ +", "+   +  + +",
                         "+ ++++ + +", "+ +    + +", "+ + ++++ +", "+   +E   +", "++++++++++"};
        String[][] maze = new String[10][];
        for (int i = 0; i < 10; i++) maze[i] = rows[i].split("");
        int[] p = {8, 1};
        for (int move = 1; ; move++) {
            randomMove(maze, p);
            StringBuilder screen = new StringBuilder("\n".repeat(50));
            screen.append("=== My maze ===\n").append(String.format("Move number %,d%n%n", move));
            for (int r = 0; r < 10; r++) {
                screen.append("    ");
                for (int c = 0; c < 10; c++) screen.append(r == p[0] && c == p[1] ? "X" : maze[r][c]);
                screen.append("\n");
            }
            System.out.print(screen);
            if (maze[p[0]][p[1]].equals("E")) break;
            Thread.sleep(500);
            Thread.sleep(500);
        }
    }

    private static void randomMove(String[][] maze, int[] p) {
        int[] q = p.clone();
        q[dice.nextInt(2)] += dice.nextBoolean() ? 1 : -1;
        try {
            if (!maze[q[0]][q[1]].equals("+")) System.arraycopy(q, 0, p, 0, 2);
        } catch (ArrayIndexOutOfBoundsException offTheGrid) {
            // stay put
        }
    }
}
