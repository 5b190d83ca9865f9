import java.util.*;

public class MazeRobot {
    static String[] rows = {"++++++++++", "+     +  +", "+ +++ + ++", "+ +   +  +", "+ + ++++ +",
                            "+ +      +", "+ ++++++ +", "+    +   +", "++++ + + +", "++++++E+++"};
    static Random random = new Random();

    public static void main(String[] args) throws Exception {
        Scanner in = new Scanner(System.in);
        while (true) {
            System.out.println("MAIN MENU");
            System.out.println("1. Robot with a memory");
            System.out.println("2. Random robot");
            System.out.println("3. Quit");
            System.out.print("> ");
            int choice = in.nextInt();
            if (choice == 3) return;
            char[][] maze = new char[10][];
            for (int i = 0; i < 10; i++) maze[i] = rows[i].toCharArray();
            int[] pos = {8, 4};
            for (int n = 1; maze[pos[0]][pos[1]] != 'E'; n++) {
                if (choice == 1) dropCrumb(maze, pos);
                randomMove(maze, pos);
                System.out.println("\n".repeat(50));
                for (int r = 0; r < 10; r++) {
                    for (int c = 0; c < 10; c++) System.out.print(r == pos[0] && c == pos[1] ? 'X' : maze[r][c]);
                    System.out.println();
                }
                System.out.println("Move number " + n);
                Thread.sleep(1000);
            }
            System.out.println("Escaped!");
        }
    }

    static List<int[]> ways(char[][] maze, int[] pos, String allowed) {
        List<int[]> ways = new ArrayList<>();
        for (int[] d : new int[][] {{0, 1}, {1, 0}, {0, -1}, {-1, 0}})
            if (allowed.indexOf(maze[pos[0] + d[0]][pos[1] + d[1]]) >= 0) ways.add(d);
        return ways;
    }

    // The smart robot drops a crumb wherever it has been, and prefers cells without one.
    static void dropCrumb(char[][] maze, int[] pos) {
        maze[pos[0]][pos[1]] = ways(maze, pos, " E").isEmpty() && ways(maze, pos, ".").size() == 1 ? ',' : '.';
    }

    static void randomMove(char[][] maze, int[] pos) {
        List<int[]> ways = ways(maze, pos, " E");
        if (ways.isEmpty()) ways = ways(maze, pos, ".");
        int[] d = ways.get(random.nextInt(ways.size()));
        pos[0] += d[0];
        pos[1] += d[1];
    }
}
