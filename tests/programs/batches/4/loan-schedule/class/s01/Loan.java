import java.io.*;
import java.util.Scanner;

public class Loan {
    static int read(Scanner s, String prompt) {
        while (true) {
            System.out.print(prompt);
            int x = s.nextInt();
            if (x >= 1) return x;
            System.out.println("Must be positive.");
        }
    }

    public static void main(String[] args) throws IOException {
        Scanner s = new Scanner(System.in);
        int loan = read(s, "Loan: "), pay = read(s, "Monthly payment: "), n = 0;
        BufferedWriter w = new BufferedWriter(new FileWriter("schedule.txt"));
        while (loan > 0) {
            if (loan < pay) pay = loan;
            loan -= pay;
            n++;
            w.write("Month " + n + ": paid " + pay + ", left " + loan);
            w.newLine();
        }
        System.out.println("Months needed: " + n);
    }
}
