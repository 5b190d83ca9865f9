import java.util.Scanner;

public class Main {
    static Scanner in = new Scanner(System.in);

    static long readPercent() {
        System.out.print("Fraction: ");
        String line = in.nextLine();
        if (!line.matches("[0-9]+/[0-9]+")) {
            return readPercent();
        }
        double x = Double.parseDouble(line.split("/")[0]);
        double y = Double.parseDouble(line.split("/")[1]);
        if (y == 0 || x > y) {
            return readPercent();
        }
        return Math.round(x * 100 / y);
    }

    public static void main(String[] args) {
        long p = readPercent();
        System.out.println(p <= 1 ? "E" : p >= 99 ? "F" : p + "%");
    }
}
