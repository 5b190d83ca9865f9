import java.util.Scanner;

public class Glass {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = 0;
        while (n < 1 || n > 9) {
            System.out.print("Size (1-9): ");
            n = in.nextInt();
        }
        int count = 0;
        for (int r = 0; r < 2 * n - 1; r++) {
            int gap = Math.min(r, 2 * n - 2 - r);
            for (int c = 0; c < 2 * n - 1 - gap; c++) {
                if (c < gap) {
                    System.out.print(" ");
                } else {
                    System.out.print(n - gap);
                    count++;
                }
            }
            System.out.println();
        }
        System.out.println("Digits drawn: " + count);
    }
}
