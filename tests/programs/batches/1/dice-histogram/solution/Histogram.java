import java.util.Random;

public class Histogram {
    public static void main(String[] args) {
        int n = Integer.parseInt(args[0]);
        if (n < 1) {
            System.out.println("Need at least one roll.");
            return;
        }
        Random random = new Random();
        int[] counts = new int[13];
        for (int i = 0; i < n; i++) {
            counts[random.nextInt(6) + 1 + random.nextInt(6) + 1]++;
        }
        int best = 2;
        for (int sum = 2; sum <= 12; sum++) {
            System.out.println(sum + ": (" + counts[sum] + ") " + "*".repeat(counts[sum]));
            if (counts[sum] > counts[best]) best = sum;
        }
        System.out.println("Most common: " + best);
    }
}
