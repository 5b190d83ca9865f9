import java.util.*;

public class MazeRobot {
    public static void main(String[] args) throws Exception {
        String[] rows = {"+E++ +++++", "+        +", "++++++++ +", "         +", "+ ++++++++",
                         "+        +", "++++++++ +", "+        +", "+ ++++++++", "+ ++++++++"};
        int[] pos = {1, 2};
        for (int n = 1; rows[pos[0]].charAt(pos[1]) != 'E'; n++) {
            randomMove(rows, pos);
            System.out.print("\n".repeat(50));
            for (int r = 0; r < 10; r++) {
                char[] line = rows[r].toCharArray();
                if (r == pos[0]) line[pos[1]] = 'X';
                System.out.println(line);
            }
            System.out.println("Move number " + n);
            Thread.sleep(1000);
        }
    }

    static void randomMove(String[] rows, int[] pos) {
        List<Integer> order = Arrays.asList(0, 1, 2, 3);
        Collections.shuffle(order);
        for (int d : order) {
            int r = pos[0] + new int[] {-1, 1, 0, 0}[d], c = pos[1] + new int[] {0, 0, -1, 1}[d];
            if (r >= 0 && r <= 10 && c >= 0 && c < 10 && rows[r].charAt(c) != '+') {
                pos[0] = r;
                pos[1] = c;
                return;
            }
        }
    }
}
