import java.util.Random;

public class Rolls {
    public static void main(String[] args) {
        int n = Integer.valueOf(args[0]);
        if (n <= 0) {
            System.out.println("Need at least one roll.");
            return;
        }
        Random gen = new Random();
        int[] tally = new int[13];
        for (int i = 0; i <= n; i++) {
            int die1 = gen.nextInt(6) + 1;
            int die2 = gen.nextInt(6) + 1;
            tally[die1 + die2] += 1;
        }
        int top = 0;
        for (int s = 2; s < tally.length; s++) {
            String bar = "";
            while (bar.length() < tally[s]) bar += "*";
            System.out.println(s + ": (" + tally[s] + ") " + bar);
            if (tally[s] > tally[top]) top = s;
        }
        System.out.println("Most common: " + top);
    }
}
