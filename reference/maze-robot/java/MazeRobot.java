import java.util.Random;
import java.util.Scanner;

/** A robot wanders through a maze until it finds the exit. */
public class MazeRobot {
    public enum Values { SPACE, WALL, ESCAPE }

    static final String[] LAYOUT = {
        "++++++++++",
        "+   +    +",
        "+ + + ++ +",
        "+ +    +  ",
        "+ ++++ +++",
        "+    +   +",
        "++++ + + +",
        "+    + + +",
        "+ ++   + E",
        "++++++++++",
    };
    static final int SIZE = LAYOUT.length;

    // How the row and the column change for up, down, left and right.
    static final int[] ROW_STEP = {-1, 1, 0, 0};
    static final int[] COLUMN_STEP = {0, 0, -1, 1};

    static final Random random = new Random();

    public static void main(String[] args) {
        String kind = askRobot();
        if (kind.isEmpty()) {
            return;
        }

        Values[][] maze = createMaze();
        int[][] visits = new int[SIZE][SIZE];
        int[] robotPosition = {1, 1};
        int moves = 0;

        showFrame(maze, robotPosition, moves);
        while (maze[robotPosition[0]][robotPosition[1]] != Values.ESCAPE) {
            try { Thread.sleep(1000); } catch (InterruptedException e) {}
            if (kind.equals("S")) {
                smartMove(maze, robotPosition, visits);
            } else {
                randomMove(maze, robotPosition);
            }
            moves++;
            showFrame(maze, robotPosition, moves);
        }
        System.out.println("The robot escaped!");
    }

    /** Asks until the user types D or S. Returns "" at the end of the input. */
    public static String askRobot() {
        Scanner keyboard = new Scanner(System.in);
        while (true) {
            System.out.print("Dumb or smart robot? (D/S): ");
            if (!keyboard.hasNextLine()) {
                return "";
            }
            String answer = keyboard.nextLine().trim().toUpperCase();
            if (answer.equals("D") || answer.equals("S")) {
                return answer;
            }
        }
    }

    public static Values[][] createMaze() {
        Values[][] maze = new Values[SIZE][SIZE];
        for (int row = 0; row < SIZE; row++) {
            for (int column = 0; column < SIZE; column++) {
                char symbol = LAYOUT[row].charAt(column);
                if (symbol == '+') {
                    maze[row][column] = Values.WALL;
                } else if (symbol == 'E') {
                    maze[row][column] = Values.ESCAPE;
                } else {
                    maze[row][column] = Values.SPACE;
                }
            }
        }
        return maze;
    }

    public static void showFrame(Values[][] maze, int[] robotPosition, int moves) {
        for (int i = 0; i < 50; i++) {
            System.out.println();
        }
        for (int row = 0; row < SIZE; row++) {
            for (int column = 0; column < SIZE; column++) {
                if (row == robotPosition[0] && column == robotPosition[1]) {
                    System.out.print("X");
                } else if (maze[row][column] == Values.WALL) {
                    System.out.print("+");
                } else if (maze[row][column] == Values.ESCAPE) {
                    System.out.print("E");
                } else {
                    System.out.print(" ");
                }
            }
            System.out.println();
        }
        System.out.println("Move number " + moves);
    }

    /** Whether the robot can step in that direction. The cells beside it are all that it sees. */
    public static boolean isOpen(Values[][] maze, int[] robotPosition, int direction) {
        int row = robotPosition[0] + ROW_STEP[direction];
        int column = robotPosition[1] + COLUMN_STEP[direction];
        return row >= 0 && row < SIZE && column >= 0 && column < SIZE && maze[row][column] != Values.WALL;
    }

    public static void randomMove(Values[][] maze, int[] robotPosition) {
        int direction = random.nextInt(4);
        while (!isOpen(maze, robotPosition, direction)) {
            direction = random.nextInt(4);
        }
        robotPosition[0] += ROW_STEP[direction];
        robotPosition[1] += COLUMN_STEP[direction];
    }

    /** Steps to the neighbour that the robot has stood on least often. */
    public static void smartMove(Values[][] maze, int[] robotPosition, int[][] visits) {
        visits[robotPosition[0]][robotPosition[1]]++;
        int best = 0;
        int fewest = Integer.MAX_VALUE;
        for (int direction = 0; direction < 4; direction++) {
            if (isOpen(maze, robotPosition, direction)) {
                int row = robotPosition[0] + ROW_STEP[direction];
                int column = robotPosition[1] + COLUMN_STEP[direction];
                if (visits[row][column] < fewest) {
                    fewest = visits[row][column];
                    best = direction;
                }
            }
        }
        robotPosition[0] += ROW_STEP[best];
        robotPosition[1] += COLUMN_STEP[best];
    }
}
