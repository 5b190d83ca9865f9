import java.util.Scanner;

public class CalendarPage {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        System.out.print("How many days? ");
        int n = sc.nextInt();
        if (n < 28 || n > 31) {
            System.out.print("How many days? ");
            n = sc.nextInt();
        }
        System.out.print("Starting weekday (1-7)? ");
        int col = sc.nextInt();
        while (col < 1 || col > 7) {
            System.out.print("Starting weekday (1-7)? ");
            col = sc.nextInt();
        }
        System.out.println(" Mo Tu We Th Fr Sa Su");
        for (int i = 1; i < col; i++) System.out.print("   ");
        int sun = 0;
        for (int day = 1; day <= n; day++) {
            System.out.printf("%3d", day);
            col++;
            if (col == 8) {
                System.out.println();
                col = 1;
                sun++;
            }
        }
        if (col != 1) System.out.println();
        System.out.println("This month has " + sun + " Sundays.");
    }
}
