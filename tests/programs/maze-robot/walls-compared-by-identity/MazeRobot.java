public class MazeRobot {
    public static void main(String[] args) throws Exception {
        String[] rows = {"++++++++++", "+   +    +", "+ + + ++ +", "+ +    + +", "+ ++++ + +",
                         "+    +   E", "++++ +++++", "+        +", "+ ++++++ +", "++++++++++"};
        String[][] maze = new String[10][];
        for (int r = 0; r < 10; r++) maze[r] = rows[r].split("");
        int[] pos = {3, 4};
        for (int n = 1; !maze[pos[0]][pos[1]].equals("E"); n++) {
            System.out.print("\n".repeat(50));
            for (int r = 0; r < 10; r++) {
                for (int c = 0; c < 10; c++) System.out.print(r == pos[0] && c == pos[1] ? "X" : maze[r][c]);
                System.out.println();
            }
            System.out.println("Move number " + n);
            Thread.sleep(1000);
            randomMove(maze, pos);
        }
    }

    static void randomMove(String[][] maze, int[] pos) {
        int d = (int) (Math.random() * 4);
        int r = pos[0] + new int[] {-1, 1, 0, 0}[d], c = pos[1] + new int[] {0, 0, -1, 1}[d];
        if (maze[r][c] != "+") {
            pos[0] = r;
            pos[1] = c;
        }
    }
}
