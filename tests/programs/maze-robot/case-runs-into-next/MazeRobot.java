public class MazeRobot {
    public static void main(String[] args) throws Exception {
        char[][] maze = new char[10][10];
        for (int r = 0; r < 10; r++)
            for (int c = 0; c < 10; c++)
                maze[r][c] = r % 9 == 0 || c % 9 == 0 || c == 4 && r > 3 ? '+' : ' ';
        maze[7][9] = 'E';
        int[] pos = {8, 1};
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
        switch ((int) (Math.random() * 4)) {
            case 0:
                if (maze[pos[0] - 1][pos[1]] != '+') pos[0]--;
            case 1:
                if (maze[pos[0]][pos[1] + 1] != '+') pos[1]++;
                break;
            case 2:
                if (maze[pos[0] + 1][pos[1]] != '+') pos[0]++;
                break;
            default:
                if (maze[pos[0]][pos[1] - 1] != '+') pos[1]--;
        }
    }
}
