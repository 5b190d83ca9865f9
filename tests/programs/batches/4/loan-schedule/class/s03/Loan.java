import java.io.*;
import java.util.Scanner;

public class Loan {
    public static void main(String[] args) throws IOException {
        Scanner in = new Scanner(System.in);
        String[] questions = {"Loan: ", "Monthly payment: "};
        long[] v = new long[2];
        for (int i = 0; i < 2; ) {
            System.out.print(questions[i]);
            v[i] = in.nextLong();
            if (v[i] > 0) i++;
            else System.out.println("Must be positive.");
        }
        int m = 0;
        try (PrintWriter out = new PrintWriter("schedule.txt")) {
            while (v[0] > 0) {
                long p = Math.min(v[0], v[1]);
                v[0] -= p;
                out.printf("Month %d: paid %d, left %d%n", ++m, p, v[0]);
            }
        }
        System.out.println("Months needed: " + m);
    }
}
