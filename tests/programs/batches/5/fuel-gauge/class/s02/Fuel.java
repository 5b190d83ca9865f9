import java.util.Scanner;

public class Fuel {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        long x = -1;
        long y = 0;
        while (y < 1 || x < 0 || x > y) {
            System.out.print("Fraction: ");
            String[] parts = in.nextLine().split("/", -1);
            if (parts.length == 2) {
                try {
                    x = Long.parseLong(parts[0]);
                    y = Long.parseLong(parts[1]);
                } catch (NumberFormatException e) {
                    y = 0;
                }
            }
        }
        long percent = Math.round(100 * x / y);
        if (percent <= 1) {
            System.out.println("E");
        } else if (percent >= 99) {
            System.out.println("F");
        } else {
            System.out.println(percent + "%");
        }
    }
}
