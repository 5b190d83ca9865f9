import java.util.Scanner;

public class MazeRobot {
    public static void main(String[] args) throws Exception {
        char[][] maze = new char[10][10];
        for (int r = 0; r < 10; r++)
            for (int c = 0; c < 10; c++)
                maze[r][c] = r % 9 == 0 || c % 9 == 0 || r == 4 && c < 6 ? '+' : ' ';
        maze[9][2] = 'E';
        System.out.print("Dumb or smart robot? (D/S): ");
        String answer = new Scanner(System.in).next();
        int[] pos = {1, 1};
        for (int n = 1; maze[pos[0]][pos[1]] != 'E'; n++) {
            if (answer == "S" && maze[pos[0] + 1][pos[1]] != '+') pos[0]++;
            else randomMove(maze, pos);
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
        int axis = (int) (Math.random() * 2), step = Math.random() < 0.5 ? -1 : 1;
        pos[axis] += step;
        if (maze[pos[0]][pos[1]] == '+') pos[axis] -= step;
    }
}
