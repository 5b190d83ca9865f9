import java.util.Scanner;

public class Months {
    static Scanner scan = new Scanner(System.in);

    static int number(String question, int low, int high) {
        System.out.print(question);
        int n = Integer.parseInt(scan.nextLine().trim());
        return n >= low && n <= high ? n : number(question, low, high);
    }

    public static void main(String[] args) {
        do {
            int days = number("Days in the month: ", 28, 31);
            int first = number("First day (1=Mon, 7=Sun): ", 1, 7);
            StringBuilder page = new StringBuilder(" Mo Tu We Th Fr Sa Su");
            for (int cell = 0; cell < days + first - 1; cell++) {
                if (cell % 7 == 0) page.append("\n");
                int day = cell - first + 2;
                page.append(day < 1 ? "   " : day < 10 ? "  " + day : " " + day);
            }
            System.out.println(page);
            int sundays = 0;
            for (int day = 8 - first; day <= days; day += 7) sundays++;
            System.out.println("Sundays: " + sundays);
            System.out.print("Another month? (y/n) ");
        } while (scan.nextLine().equals("y"));
    }
}
