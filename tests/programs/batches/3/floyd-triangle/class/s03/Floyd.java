import java.util.Scanner;

public class Floyd {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        System.out.print("Rows: ");
        int n = input.nextInt();
        if (n < 1 || n > 12) {
            System.out.println("Rows must be 1 to 12.");
            System.out.print("Rows: ");
            n = input.nextInt();
        }
        int num = 0;
        for (int i = 1; i <= n; i++) {
            for (int j = 0; j < i; j++) {
                num++;
                System.out.print(num + " ");
            }
            System.out.println();
        }
        System.out.println("Total: " + num * (num + 1) / 2);
    }
}
