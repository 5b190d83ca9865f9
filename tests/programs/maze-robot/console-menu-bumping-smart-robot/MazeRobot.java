public class MazeRobot {
    static int[] dr = {-1, 0, 1, 0}, dc = {0, 1, 0, -1};
    static int heading = 1;

    public static void main(String[] args) throws Exception {
        String[] rows = {"++++++++++", "+        +", "++++++++ +", "+        +", "+ ++++++++",
                         "+        +", "++++++++ +", "+        +", "+ ++++++++", "+E++++++++"};
        char kind = System.console().readLine("Press r for the random robot, m for the one with memory: ").charAt(0);
        int[] pos = {1, 1};
        for (int n = 1; rows[pos[0]].charAt(pos[1]) != 'E'; n++) {
            if (kind == 'r') {
                randomMove(rows, pos);
            } else if (!step(rows, pos, heading)) {
                heading = (heading + (Math.random() < 0.5 ? 1 : 3)) % 4;
                if (rows[pos[0] + dr[heading]].charAt(pos[1] + dc[heading]) == '+') heading = (heading + 2) % 4;
                System.out.println("Bump! Turning to " + heading);
            }
            System.out.print("\n".repeat(50));
            for (int r = 0; r < 10; r++) {
                for (int c = 0; c < 10; c++) System.out.print(r == pos[0] && c == pos[1] ? 'X' : rows[r].charAt(c));
                System.out.println();
            }
            System.out.println("Move number " + n);
            Thread.sleep(kind == 'r' ? 1000 : 200);
        }
    }

    static boolean step(String[] rows, int[] pos, int d) {
        if (rows[pos[0] + dr[d]].charAt(pos[1] + dc[d]) == '+') return false;
        pos[0] += dr[d];
        pos[1] += dc[d];
        return true;
    }

    static void randomMove(String[] rows, int[] pos) {
        step(rows, pos, (int) Math.round(Math.random() * 3));
    }
}
