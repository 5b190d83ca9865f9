public class MazeRobot {
    public static void main(String[] args) throws Exception {
        char[][] maze = new char[10][10];
        for (int r = 0; r < 10; r++)
            for (int c = 0; c < 10; c++)
                maze[r][c] = r % 9 == 0 || c % 9 == 0 ? '+' : ' ';
        maze[0][4] = 'E';
        int[] pos = {5, 5};
        for (int n = 1; maze[pos[0]][pos[1]] != 'E'; n++) {
            randomMove(maze, pos);
            System.out.print("\n".repeat(50));
            for (int r = 0; r < 10; r++) {
                for (int c = 0; c < 10; c++) System.out.print(r == pos[0] && c == pos[1] ? 'X' : maze[r][c]);
                System.out.println();
            }
            System.out.println("Move number " + n);
            Thread.sleep(1000);
        }
    }

    static void randomMove(char[][] maze, int[] pos) {
        int d = (int) (Math.random() * 4);
        int r = pos[0] + new int[] {-1, 1, 0, 0}[d], c = pos[1] + new int[] {0, 0, -1, 1}[d];
        if (maze[r][c] != '+') pos = new int[] {r, c};
    }
}
