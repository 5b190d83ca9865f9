import java.util.*;

public class Mines {
    public static void main(String[] args) {
        Scanner console = new Scanner(System.in);
        int n = -1;
        while (n < 3 || n > 8) {
            System.out.print("Board size (3-8): ");
            n = console.nextInt();
        }
        int m = -1;
        while (m < 1 || m > n * n) {
            System.out.print("Mines: ");
            m = console.nextInt();
        }
        Set<Integer> mines = new HashSet<>();
        Random r = new Random();
        while (mines.size() < m) mines.add(r.nextInt(n * n));
        for (int y = 0; y < n; y++) {
            String[] row = new String[n];
            for (int x = 0; x < n; x++) {
                int count = 0;
                for (int a = y - 1; a <= y + 1; a++)
                    for (int b = x - 1; b <= x + 1; b++)
                        if (b >= 0 && b < n && mines.contains(a * n + b)) count++;
                row[x] = mines.contains(y * n + x) ? "*" : String.valueOf(count);
            }
            System.out.println(String.join(" ", row));
        }
    }
}
