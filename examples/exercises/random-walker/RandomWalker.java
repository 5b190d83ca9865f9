public class RandomWalker {
    public static void main(String[] args) {
        int distance = Integer.parseInt(args[0]);
        int[] across = {1, -1, 0, 0};
        int[] up = {0, 0, 1, -1};
        int x = 0;
        int y = 0;
        int steps = 0;
        System.out.println("(" + x + ", " + y + ")");
        while (Math.abs(x) + Math.abs(y) < distance) {
            int direction = (int) (Math.random() * 4);
            x += across[direction];
            y += up[direction];
            steps++;
            System.out.println("(" + x + ", " + y + ")");
        }
        System.out.println("steps = " + steps);
    }
}
