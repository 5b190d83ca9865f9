import java.nio.file.*;
import java.util.*;

public class Loan {
    static Scanner sc = new Scanner(System.in);

    static int positive(String q) {
        System.out.println(q);
        int n = sc.nextInt();
        if (n > 0) return n;
        System.out.println("Please enter an amount above zero.");
        return positive(q);
    }

    public static void main(String[] args) throws Exception {
        System.out.println("=== Loan planner ===");
        int debt = positive("How much did you borrow?");
        int each = positive("How much can you pay a month?");
        List<String> rows = new ArrayList<>();
        for (int d = debt; d > 0; d -= each)
            rows.add("Month " + (rows.size() + 1) + ": paid " + Math.min(d, each) + ", left " + Math.max(0, d - each));
        Files.write(Paths.get("schedule.txt"), rows);
        System.out.println("Saved to schedule.txt");
        System.out.println("You will be debt-free in " + rows.size() + " month(s).");
    }
}
