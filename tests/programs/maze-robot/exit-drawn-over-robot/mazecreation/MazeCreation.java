package mazecreation;

public class MazeCreation {
    public enum Values { space, wall, escape }

    public static void main(String[] args) {
        Values[][] maze = new Values[10][10];
        for (int i = 0; i < 10; i++)
            for (int j = 0; j < 10; j++)
                maze[i][j] = i % 3 == 0 && j % 4 != 2 || j == 0 || j == 9 ? Values.wall : Values.space;
        maze[0][2] = Values.escape;
        maze[7][0] = Values.escape;
        maze[9][6] = Values.escape;
        int[] robotPosition = new int[10];
        robotPosition[0] = 4;
        robotPosition[1] = 5;
        int moves = 0;
        showMaze(maze, robotPosition);
        while (maze[robotPosition[0]][robotPosition[1]] != Values.escape) {
            randomMove(maze, robotPosition);
            moves++;
            for (int i = 0; i < 50; i++) System.out.println("");
            showMaze(maze, robotPosition);
            System.out.println("\nMove number " + moves);
            try { Thread.sleep(1000); } catch (InterruptedException e) {}
        }
        System.out.println("Your robot has made its way through the maze");
    }

    public static void showMaze(Values maze[][], int robotPosition[]) {
        for (int i = 0; i < 10; i++) {
            System.out.println("");
            for (int j = 0; j < 10; j++) {
                if (maze[i][j] == Values.escape) System.out.print("E");
                else if (i == robotPosition[0] && j == robotPosition[1]) System.out.print("X");
                else if (maze[i][j] == Values.wall) System.out.print("+");
                else System.out.print(" ");
            }
        }
    }

    public static void randomMove(Values maze[][], int robotPosition[]) {
        int down = (int) (Math.random() * 3) - 1;
        int right = (int) (Math.random() * 3) - 1;
        int i = robotPosition[0] + down;
        int j = robotPosition[1] + right;
        if (Math.abs(down + right) != 1 || i < 0 || i > 9 || maze[i][j] == Values.wall) {
            randomMove(maze, robotPosition);
            return;
        }
        robotPosition[0] = i;
        robotPosition[1] = j;
    }
}
