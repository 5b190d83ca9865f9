import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = 0, m = 0;
        while (n < 3 || n > 8) {
            System.out.print("Board size (3-8): ");
            n = Integer.parseInt(sc.nextLine().trim());
        }
        while (m <= 0 || m >= n * n) {
            System.out.print("Mines: ");
            m = Integer.parseInt(sc.nextLine().trim());
        }
        List<Integer> cells = new ArrayList<>();
        for (int i = 0; i < n * n; i++) cells.add(i);
        Collections.shuffle(cells);
        List<Integer> mines = cells.subList(0, m);
        for (int i = 0; i < n * n; i++) {
            int count = 0;
            for (int k : mines) {
                if (Math.abs(k / n - i / n) <= 1 && Math.abs(k % n - i % n) <= 1) count++;
            }
            System.out.print(mines.contains(i) ? "*" : "" + count);
            if (i % n == n - 1) System.out.println();
            else System.out.print(" ");
        }
    }
}
