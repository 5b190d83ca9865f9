import java.util.Scanner;

public class Diamond {
    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        int n;
        boolean bad;
        do {
            System.out.print("Height: ");
            n = scan.nextInt();
            bad = n % 2 == 0 || n > 21;
            if (bad) System.out.println("Height must be odd, from 1 to 21.");
        } while (bad);
        System.out.print("Symbol: ");
        String s = scan.next();
        int count = 0;
        for (int i = 0; i < n; i++) {
            int pad = Math.abs(n / 2 - i);
            int gap = n - 2 * pad - 2;
            String row = " ".repeat(pad) + s;
            count++;
            if (gap > 0) {
                row += " ".repeat(gap) + s;
                count++;
            }
            System.out.println(row);
        }
        System.out.println("Symbols used: " + count);
    }
}
