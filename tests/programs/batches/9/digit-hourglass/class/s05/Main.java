import java.util.Scanner;

public class Main {
    static int row(int k, int n) {
        System.out.println(" ".repeat(n - k) + String.valueOf(k).repeat(2 * k - 1));
        return 2 * k - 1;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.print("Size (1-9): ");
        int n = in.nextInt();
        while (n <= 1 || n > 9) {
            System.out.println("Out of range.");
            System.out.print("Size (1-9): ");
            n = in.nextInt();
        }
        int total = 0;
        for (int k = n; k > 1; k--) total += row(k, n);
        for (int k = 1; k <= n; k++) total += row(k, n);
        System.out.println("Digits drawn: " + total);
    }
}
