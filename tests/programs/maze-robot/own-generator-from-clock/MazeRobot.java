public class MazeRobot {
    static long state = System.nanoTime();

    static int roll() {
        state = state * 6364136223846793005L + 1442695040888963407L;
        return (int) (state >>> 62);
    }

    public static void randomMove(int[][] maze, int[] pos) {
        int[][] ways = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
        int[] way = ways[roll()];
        if (maze[pos[0] + way[0]][pos[1] + way[1]] != 1) {
            pos[0] += way[0];
            pos[1] += way[1];
        }
    }

    public static void main(String[] args) throws Exception {
        String text = "1111111111" + "1000000001" + "1111111101" + "1000000001" + "1011111111"
                    + "1000000001" + "1111111101" + "1000000001" + "1011111111" + "1211111111";
        int[][] maze = new int[10][10];
        for (int i = 0; i < 100; i++) maze[i / 10][i % 10] = text.charAt(i) - '0';
        int[] pos = {1, 1};
        for (int n = 1; maze[pos[0]][pos[1]] != 2; n++) {
            randomMove(maze, pos);
            for (int i = 0; i < 50; i++) System.out.println();
            for (int i = 0; i < 100; i++) {
                System.out.print(i == pos[0] * 10 + pos[1] ? 'X' : " +E".charAt(maze[i / 10][i % 10]));
                if (i % 10 == 9) System.out.println();
            }
            System.out.println("Move number " + n);
            Thread.sleep(1000);
        }
    }
}
