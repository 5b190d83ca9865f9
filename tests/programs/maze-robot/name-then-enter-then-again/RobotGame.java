import java.util.Scanner;

public class RobotGame {
    static final String[] ROWS = {
        "++++++++++", "+  +     +", "+  + +++ +", "+    +   +", "++ +++ +++",
        "+   +    +", "+ + + ++ +", "+ +   +  +", "+ +++++ ++", "+++++++E++"};

    public static void main(String[] args) throws Exception {
        Scanner in = new Scanner(System.in);
        System.out.println("++++++++++++++++++++++++");
        System.out.println("+      MAZE ROBOT      +");
        System.out.println("++++++++++++++++++++++++");
        System.out.print("What is your robot's name? ");
        String name = in.nextLine();
        char again;
        do {
            System.out.print("Press Enter to start...");
            in.nextLine();
            char[][] maze = new char[10][];
            for (int i = 0; i < 10; i++) maze[i] = ROWS[i].toCharArray();
            int[] at = {1, 1};
            int n = 0;
            show(maze, at, n);
            while (maze[at[0]][at[1]] != 'E') {
                Thread.sleep(1000);
                randomMove(maze, at);
                show(maze, at, ++n);
            }
            System.out.println(name + " escaped in " + n + " moves!");
            System.out.print("Play again? (y/n) ");
            again = in.nextLine().charAt(0);
        } while (again == 'y');
    }

    static void show(char[][] maze, int[] at, int n) {
        if (n > 0) System.out.print("\n".repeat(50));
        for (int r = 0; r < 10; r++) {
            for (int c = 0; c < 10; c++) System.out.print(r == at[0] && c == at[1] ? 'X' : maze[r][c]);
            System.out.println();
        }
        System.out.println("Move number " + n);
        System.out.println("X = robot, E = exit, + = wall");
    }

    static void randomMove(char[][] maze, int[] at) {
        int d = Math.abs(new java.util.Random().nextInt()) % 4;
        int r = at[0] + (d == 0 ? 1 : d == 1 ? -1 : 0);
        int c = at[1] + (d == 2 ? 1 : d == 3 ? -1 : 0);
        if (maze[r][c] != '+') { at[0] = r; at[1] = c; }
    }
}
