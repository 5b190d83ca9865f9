public class MazeRobot {
    public static void main(String[] args) {
        String[] rows = {"++++++++++", "+   +    +", "+ + + ++ +", "+ +    + +", "+ ++++ + +",
                         "E    +   +", "++++ +++++", "+        +", "+ ++++++ +", "++++++++++"};
        int[] pos = {1, 8};
        for (int n = 1; rows[pos[0]].charAt(pos[1]) != 'E'; n++) {
            randomMove(rows, pos);
            System.out.print("\n".repeat(50));
            for (int r = 0; r < 10; r++) {
                for (int c = 0; c < 10; c++) {
                    switch (r == pos[0] && c == pos[1] ? 'X' : rows[r].charAt(c)) {
                        case 'X': System.out.print("X"); break;
                        case 'E': System.out.print("E"); break;
                        case '+': System.out.print("+");
                        default: System.out.print(" ");
                    }
                }
                System.out.println();
            }
            System.out.println("Move number " + n);
        }
    }

    static void randomMove(String[] rows, int[] pos) {
        int d = (int) (Math.random() * 4);
        int r = pos[0] + new int[] {-1, 1, 0, 0}[d], c = pos[1] + new int[] {0, 0, -1, 1}[d];
        if (rows[r].charAt(c) != '+') {
            pos[0] = r;
            pos[1] = c;
        }
    }
}
