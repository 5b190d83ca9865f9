import java.util.Scanner;

public class Floyd {
    static int ask(Scanner sc) {
        System.out.print("Rows: ");
        int n = sc.nextInt();
        if (n >= 1 && n <= 12) return n;
        System.out.println("Rows must be 1 to 12.");
        return ask(sc);
    }

    public static void main(String[] args) {
        int rows = ask(new Scanner(System.in));
        int last = 0;
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < r; c++) System.out.print(++last + " ");
            System.out.println(++last);
        }
        System.out.println("Total: " + last / 2 * (last + 1));
    }
}
