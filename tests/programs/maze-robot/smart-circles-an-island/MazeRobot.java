import java.util.Scanner;

public class MazeRobot {
    static int[] dr = {-1, 0, 1, 0}, dc = {0, 1, 0, -1};
    static int facing = 0;

    public static void main(String[] args) throws Exception {
        String[] rows = {"++++++++++", "+        +", "+        +", "+   ++   +", "+   ++   +",
                         "+        +", "+ +    + +", "+ +    + +", "+        E", "++++++++++"};
        System.out.println("Should the robot be smart? (true/false)");
        boolean smart = new Scanner(System.in).nextBoolean();
        int[] pos = {4, 3};
        for (int n = 1; rows[pos[0]].charAt(pos[1]) != 'E'; n++) {
            if (smart) {
                facing = (facing + 1) % 4;
                while (!step(rows, pos, facing)) facing = (facing + 3) % 4;
            } else {
                randomMove(rows, pos);
            }
            System.out.print("\n".repeat(50));
            for (int r = 0; r < 10; r++) {
                StringBuilder line = new StringBuilder(rows[r]);
                if (r == pos[0]) line.setCharAt(pos[1], 'X');
                System.out.println(line);
            }
            System.out.println("Move number " + n);
            Thread.sleep(1000);
        }
    }

    static boolean step(String[] rows, int[] pos, int d) {
        if (rows[pos[0] + dr[d]].charAt(pos[1] + dc[d]) == '+') return false;
        pos[0] += dr[d];
        pos[1] += dc[d];
        return true;
    }

    static void randomMove(String[] rows, int[] pos) {
        step(rows, pos, (int) (Math.random() * 4));
    }
}
