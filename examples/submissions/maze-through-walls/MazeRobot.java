import java.util.Random;

public class MazeRobot {
    static Random random = new Random();

    public static void main(String[] args) throws InterruptedException {
        String[] rows = {
            "++++++++++",
            "+     +  +",
            "+ +++ + ++",
            "+   +    +",
            "+++ ++++ +",
            "+      + +",
            "+ ++++ + +",
            "+ +      +",
            "+ + ++++ +",
            "+++E++++++",
        };
        char[][] maze = new char[10][];
        for (int row = 0; row < 10; row++) {
            maze[row] = rows[row].toCharArray();
        }

        int[] robotPosition = {1, 1};
        int moves = 0;
        showMaze(maze, robotPosition, moves);
        while (maze[robotPosition[0]][robotPosition[1]] != 'E') {
            Thread.sleep(1000);
            randomMove(maze, robotPosition);
            moves++;
            showMaze(maze, robotPosition, moves);
        }
        System.out.println("The robot found the exit.");
    }

    public static void randomMove(char[][] maze, int[] robotPosition) {
        int row = robotPosition[0];
        int column = robotPosition[1];
        int direction = random.nextInt(4);
        if (direction == 0 && maze[row - 1][column] != '+') {
            robotPosition[0]--;
        } else if (direction == 1 && maze[row + 1][column] != '+') {
            robotPosition[0]++;
        } else if (direction == 2 && maze[row][column - 1] != '+') {
            robotPosition[1]--;
        } else if (direction == 3 && column < 8 && maze[row][column] != '+') {
            robotPosition[1]++;
        }
    }

    public static void showMaze(char[][] maze, int[] robotPosition, int moves) {
        for (int i = 0; i < 50; i++) {
            System.out.println();
        }
        for (int row = 0; row < 10; row++) {
            for (int column = 0; column < 10; column++) {
                if (row == robotPosition[0] && column == robotPosition[1]) {
                    System.out.print('X');
                } else {
                    System.out.print(maze[row][column]);
                }
            }
            System.out.println();
        }
        System.out.println("Move Number: " + moves);
    }
}
