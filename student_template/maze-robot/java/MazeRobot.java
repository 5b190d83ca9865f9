/** Maze Robot. README.md has the rules; run check-mine to see your score. */
public class MazeRobot {
    public enum Values { SPACE, WALL, ESCAPE }

    // TODO 1: Design a maze of your own.
    static final String[] LAYOUT = {
        "++++++++++",
        "+        +",
        "+        +",
        "+++++++  +",
        "+        +",
        "+        +",
        "+  +++++++",
        "+        +",
        "+        E",
        "++++++++++",
    };

    public static void main(String[] args) {
        Values[][] maze = createMaze();
        showMaze(maze);

        // TODO 2: Keep the robot's row and column in an array, and show the robot in the maze.

        // TODO 4: Until the robot escapes: move it, clear the screen, show the maze and the count, and pause.
    }

    public static void randomMove(Values[][] maze, int[] robotPosition) {
        // TODO 3: Change robotPosition by one random step.
    }

    public static Values[][] createMaze() {
        Values[][] maze = new Values[LAYOUT.length][LAYOUT[0].length()];
        for (int row = 0; row < maze.length; row++) {
            for (int column = 0; column < maze[row].length; column++) {
                String symbol = LAYOUT[row].substring(column, column + 1);
                if (symbol.equals("+")) {
                    maze[row][column] = Values.WALL;
                } else if (symbol.equals("E")) {
                    maze[row][column] = Values.ESCAPE;
                } else {
                    maze[row][column] = Values.SPACE;
                }
            }
        }
        return maze;
    }

    public static void showMaze(Values[][] maze) {
        for (int row = 0; row < maze.length; row++) {
            for (int column = 0; column < maze[row].length; column++) {
                if (maze[row][column] == Values.WALL) {
                    System.out.print("+");
                } else if (maze[row][column] == Values.ESCAPE) {
                    System.out.print("E");
                } else {
                    System.out.print(" ");
                }
            }
            System.out.println();
        }
    }
}
