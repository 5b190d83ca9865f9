public class MazeRobot {
    String[] rows = {"++++++++++", "E   +    +", "+ + + ++ +", "+ +    + +", "+ ++++ + +",
                     "+    +   +", "++++ +++++", "+        +", "+ ++++++E+", "++++++++++"};

    public static void main(String[] args) throws Exception {
        new MazeRobot().run();
    }

    void run() throws Exception {
        int[] pos = {1, 2};
        for (int n = 1; !(pos[0] == 1 && pos[1] == 0); n++) {
            randomMove(rows, pos);
            System.out.print("\n".repeat(50));
            for (int r = 0; r < 10; r++) {
                for (int c = 0; c < 10; c++) System.out.print(r == pos[0] && c == pos[1] ? 'X' : rows[r].charAt(c));
                System.out.println();
            }
            System.out.println("Move Number: " + n);
            Thread.sleep(1000);
        }
    }

    void randomMove(String[] rows, int[] pos) {
        int d = (int) (Math.random() * 4);
        int r = pos[0] + new int[] {-1, 1, 0, 0}[d], c = pos[1] + new int[] {0, 0, -1, 1}[d];
        if (rows[r].charAt(c) != '+') {
            pos[0] = r;
            pos[1] = c;
        }
    }
}
