import java.io.*;
import java.util.*;

public class GradeReport {
    static String letter(int s) {
        if (s >= 90) return "A";
        else if (s >= 80) return "B";
        else if (s >= 70) return "C";
        else if (s >= 60) return "D";
        return "F";
    }

    public static void main(String[] args) throws IOException {
        Scanner kb = new Scanner(System.in);
        String body = "";
        int count = 0, total = 0, high = 0;
        System.out.print("Score (-1 to finish): ");
        for (int s = kb.nextInt(); s != -1; s = kb.nextInt()) {
            if (s >= 0 && s <= 100) {
                body += s + " " + letter(s) + "\n";
                count++;
                total += s;
                if (s > high) high = s;
            } else System.out.println("Out of range.");
            System.out.print("Score (-1 to finish): ");
        }
        if (count > 0) {
            BufferedWriter w = new BufferedWriter(new FileWriter("report.txt"));
            w.write(body);
            w.write(String.format("Average: %.2f\n", (double) total / count));
            w.write("Highest: " + high + "\n");
            System.out.println("Saved " + count + " scores.");
        } else System.out.println("No scores.");
    }
}
