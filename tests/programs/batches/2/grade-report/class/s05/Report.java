import java.math.*;
import java.nio.file.*;
import java.util.*;

public class Report {
    public static void main(String[] args) throws Exception {
        Scanner sc = new Scanner(System.in);
        List<String> rows = new ArrayList<>();
        int n = 0, top = 0, v;
        double sum = 0;
        do {
            System.out.print("Enter score #" + (n + 1) + " (-1 stops): ");
            v = sc.nextInt();
            if (v >= 0 && v <= 100) {
                char g = v < 60 ? 'F' : (char) ('A' + 9 - Math.min(v / 10, 9));
                rows.add(v + " " + g);
                n++;
                sum += v;
                top = Math.max(top, v);
            } else if (v != -1) {
                System.out.println("That score is not valid.");
            }
        } while (v != -1);
        if (n == 0) {
            System.out.println("There is nothing to report.");
        } else {
            rows.add("Average: " + new BigDecimal(sum / n).setScale(2, RoundingMode.HALF_EVEN));
            rows.add("Highest: " + top);
            Files.write(Paths.get("report.txt"), rows);
            System.out.println("Report written with " + n + " scores.");
        }
    }
}
