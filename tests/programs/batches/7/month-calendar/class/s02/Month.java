import java.util.Scanner;

public class Month {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int days, first;
        do {
            System.out.print("Days in the month: ");
            days = in.nextInt();
        } while (days < 28 || days > 31);
        do {
            System.out.print("First day (1=Mon, 7=Sun): ");
            first = in.nextInt();
        } while (first < 1 || first > 7);
        System.out.println(" Mo Tu We Th Fr Sa Su");
        for (int monday = 2 - first; monday <= days; monday += 7) {
            for (int d = monday; d < monday + 7 && d <= days; d++) {
                if (d < 1) System.out.print("   ");
                else System.out.printf("%3d", d);
            }
            System.out.println();
        }
        System.out.println("Sundays: " + (days + first - 1) / 7);
    }
}
