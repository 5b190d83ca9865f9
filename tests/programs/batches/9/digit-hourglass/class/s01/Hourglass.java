import java.util.Scanner;

public class Hourglass {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n;
        while (true) {
            System.out.print("Size (1-9): ");
            n = in.nextInt();
            if (n >= 1 && n <= 9) break;
            System.out.println("Out of range.");
        }
        for (int row = 1 - n; row < n; row++) {
            int k = Math.abs(row) + 1;
            for (int i = k; i < n; i++) System.out.print(' ');
            for (int i = 1; i < 2 * k; i++) System.out.print(k);
            System.out.println();
        }
        System.out.println("Digits drawn: " + (2 * n * n - 1));
    }
}
