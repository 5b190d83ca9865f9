import java.io.PrintWriter;

public class Escape {
    static PrintWriter out = new PrintWriter(System.out);
    static boolean[][] seen = new boolean[10][10];

    public static void main(String[] args) throws Exception {
        String[] rows = {"++++++++++", "+        +", "+ ++++++ +", "+ +    + +", "+ + E+ + +",
                         "+ ++++ + +", "+      + +", "++++++++ +", "+        +", "++++++++++"};
        for (int i = 3; i > 0; i--) {
            out.println("Starting in " + i);
            out.flush();
            Thread.sleep(700);
        }
        int[] pos = {8, 1};
        int n = 0;
        do {
            seen[pos[0]][pos[1]] = true;
            for (int r = 0; r < 10; r++) {
                for (int c = 0; c < 10; c++) out.print(r == pos[0] && c == pos[1] ? 'X' : rows[r].charAt(c));
                out.print("\r\n");
            }
            out.printf("Move number %d\r\n", n++);
            out.flush();
            Thread.sleep(1000L);
            for (int i = 0; i < 50; i++) out.print("\r\n");
        } while (!randomMove(rows, pos));
        out.println("Out after " + n + " moves. This is where the robot has been:");
        for (int r = 0; r < 10; r++) {
            for (int c = 0; c < 10; c++) out.print(seen[r][c] ? '*' : rows[r].charAt(c));
            out.println();
        }
        out.close();
    }

    static boolean randomMove(String[] rows, int[] pos) {
        double angle = Math.floor(Math.random() * 4) * Math.PI / 2;
        int r = pos[0] + (int) Math.round(Math.sin(angle)), c = pos[1] + (int) Math.round(Math.cos(angle));
        if (rows[r].charAt(c) == '+') return false;
        pos[0] = r;
        pos[1] = c;
        return rows[r].charAt(c) == 'E';
    }
}
