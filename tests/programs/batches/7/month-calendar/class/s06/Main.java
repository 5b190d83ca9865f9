import java.util.Scanner;

public class Main {
    static Scanner in = new Scanner(System.in);

    static int read(String prompt, int min, int max) {
        int v = min - 1;
        while (v < min || v > max) {
            System.out.print(prompt);
            v = in.nextInt();
        }
        return v;
    }

    public static void main(String[] args) {
        int days = read("Days in the month: ", 28, 31);
        int first = read("First day (1=Mon, 7=Sun): ", 1, 7);
        System.out.println(" Mo Tu We Th Fr Sa Su");
        System.out.print("   ".repeat(first - 1));
        int sundays = 0;
        for (int d = 1; d <= days; d++) {
            System.out.printf("%3d", d);
            if ((d + first - 1) % 7 == 0 || d == days) {
                System.out.println();
                sundays++;
            }
        }
        System.out.println("Sundays: " + sundays);
    }
}
