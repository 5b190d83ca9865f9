import java.util.Map;
import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Map<String, Double> menu = Map.of("burger", 6.5, "veggie wrap", 5.75, "hot dog", 4.0,
                "fries", 2.95, "salad", 7.2, "lemonade", 1.85);
        Scanner sc = new Scanner(System.in);
        double sum = 0;
        boolean done = false;
        while (!done) {
            System.out.print("Next item> ");
            String s = sc.hasNextLine() ? sc.nextLine().toLowerCase() : "";
            if (s.isEmpty()) {
                done = true;
            } else if (menu.containsKey(s)) {
                sum += menu.get(s);
                System.out.println("Running total: $" + String.format("%.2f", sum));
            }
        }
        System.out.println();
    }
}
