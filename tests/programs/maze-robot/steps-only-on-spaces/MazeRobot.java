import java.util.Random;

public class MazeRobot {
    static Random random = new Random(42);

    public static void main(String[] args) throws Exception {
        String[] rows = {"++++++++++", "+   +    +", "+ + + ++ +", "+ +    + +", "+ ++++ + +",
                         "+    +   E", "++++ +++++", "+        +", "+ ++++++ +", "++++++++++"};
        int[] pos = {1, 1};
        for (int n = 1; rows[pos[0]].charAt(pos[1]) != 'E'; n++) {
            randomMove(rows, pos);
            System.out.print("\n".repeat(50));
            for (int r = 0; r < 10; r++) {
                for (int c = 0; c < 10; c++) System.out.print((r == pos[0] && c == pos[1] ? 'R' : rows[r].charAt(c)) + " ");
                System.out.println();
            }
            System.out.println("Move number " + n);
            Thread.sleep(1000);
        }
    }

    static void randomMove(String[] rows, int[] pos) {
        int d = random.nextInt(4);
        int r = pos[0] + new int[] {-1, 1, 0, 0}[d], c = pos[1] + new int[] {0, 0, -1, 1}[d];
        if (rows[r].charAt(c) == ' ') {
            pos[0] = r;
            pos[1] = c;
        }
    }
}
