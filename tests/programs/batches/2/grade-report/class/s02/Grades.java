import java.io.*;
import java.util.*;

public class Grades {
    public static void main(String[] args) throws IOException {
        Scanner in = new Scanner(System.in);
        ArrayList<Integer> list = new ArrayList<>();
        while (true) {
            System.out.print("Score (-1 to finish): ");
            int s = in.nextInt();
            if (s == -1) break;
            if (s < 0 || s > 100) System.out.println("Out of range.");
            else list.add(s);
        }
        if (list.isEmpty()) {
            System.out.println("No scores.");
            return;
        }
        PrintWriter out = new PrintWriter("report.txt");
        int sum = 0;
        for (int s : list) {
            sum += s;
            out.println(s + " " + (s >= 90 ? "A" : s >= 80 ? "B" : s >= 70 ? "C" : s >= 60 ? "D" : "F"));
        }
        double avg = sum / list.size();
        out.printf("Average: %.2f%n", avg);
        out.println("Highest: " + Collections.max(list));
        out.close();
        System.out.println("Saved " + list.size() + " scores.");
    }
}
