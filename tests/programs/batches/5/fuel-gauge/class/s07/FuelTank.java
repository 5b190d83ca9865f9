import java.util.Scanner;

public class FuelTank {
    public static void main(String[] args) {
        Scanner kb = new Scanner(System.in);
        long percent = -1;
        do {
            System.out.print("Fuel left, as a fraction: ");
            String text = kb.nextLine();
            try {
                int cut = text.indexOf("/");
                long top = Long.parseLong(text.substring(0, cut));
                long bottom = Long.parseLong(text.substring(cut + 1));
                if (top >= 0 && bottom > 0) {
                    percent = Math.round(top * 100.0 / bottom);
                }
            } catch (RuntimeException e) {
                percent = -1;
            }
        } while (percent < 0);
        if (percent >= 99) {
            System.out.println("Tank: F");
        } else if (percent <= 1) {
            System.out.println("Tank: E");
        } else {
            System.out.println("Tank: " + percent + "%");
        }
    }
}
