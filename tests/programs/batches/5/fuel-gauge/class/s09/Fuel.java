import java.util.Scanner;

public class Fuel {
    public static void main(String[] args) {
        Scanner console = new Scanner(System.in);
        while (true) {
            System.out.print("Fraction: ");
            String[] f = console.nextLine().split("/", -1);
            long x, y;
            if (f.length != 2) continue;
            try {
                x = Long.parseLong(f[0]);
                y = Long.parseLong(f[1]);
            } catch (NumberFormatException e) {
                continue;
            }
            if (x <= 0 || y <= 0 || x > y) continue;
            long pct = Math.round(100.0 * x / y);
            if (pct <= 1) System.out.println("E");
            else if (pct >= 99) System.out.println("F");
            else System.out.println(pct + "%");
            break;
        }
    }
}
