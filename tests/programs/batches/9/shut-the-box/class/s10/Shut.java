import java.util.*;

public class Shut {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Random rand = new Random();
        boolean[] shut = new boolean[10];
        int left = 45;
        while (left > 0) {
            System.out.print("Open:");
            for (int i = 1; i <= 9; i++) if (!shut[i]) System.out.print(" " + i);
            System.out.println();
            int a = rand.nextInt(6) + 1;
            int b = rand.nextInt(6) + 1;
            System.out.println("You rolled " + a + " and " + b);
            while (true) {
                System.out.print("Tiles to shut (0 to stop): ");
                String line = in.nextLine().trim();
                if (line.equals("0")) {
                    System.out.println("Penalty: " + left);
                    return;
                }
                boolean[] next = shut.clone();
                boolean fine = true;
                int sum = 0;
                Scanner nums = new Scanner(line);
                while (nums.hasNextInt()) {
                    int t = nums.nextInt();
                    if (t > 0 && t < 9 && !next[t]) next[t] = true;
                    else fine = false;
                    sum += t;
                }
                if (fine && sum == a + b) {
                    shut = next;
                    left -= sum;
                    break;
                }
                System.out.println("Not allowed.");
            }
        }
        System.out.println("You shut the box!");
    }
}
