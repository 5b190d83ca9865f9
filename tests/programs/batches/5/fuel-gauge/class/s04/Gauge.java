import java.util.Scanner;

public class Gauge {
    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        System.out.println("Let's check your fuel!");
        while (true) {
            System.out.println("Type a fraction:");
            String line = scan.nextLine().trim();
            if (line.matches("\\d+/\\d+")) {
                int slash = line.indexOf('/');
                double x = Double.parseDouble(line.substring(0, slash));
                double y = Double.parseDouble(line.substring(slash + 1));
                if (y > 0 && x <= y) {
                    long p = Math.round(100 * x / y);
                    String reading = p + "%";
                    if (p < 2) reading = "E";
                    if (p > 98) reading = "F";
                    System.out.println("Fuel level: " + reading);
                    break;
                }
            }
            System.out.println("Sorry, I can't use that.");
        }
    }
}
