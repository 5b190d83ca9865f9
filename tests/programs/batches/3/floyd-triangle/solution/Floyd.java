import java.util.Scanner;

public class Floyd {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.print("Rows: ");
        int rows = in.nextInt();
        while (rows < 1 || rows > 12) {
            System.out.println("Rows must be 1 to 12.");
            System.out.print("Rows: ");
            rows = in.nextInt();
        }
        int next = 1, total = 0;
        for (int r = 1; r <= rows; r++) {
            for (int c = 1; c <= r; c++) {
                System.out.print(next + (c < r ? " " : "\n"));
                total += next++;
            }
        }
        System.out.println("Total: " + total);
    }
}
