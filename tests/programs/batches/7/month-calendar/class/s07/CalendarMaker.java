import java.util.Scanner;

public class CalendarMaker {
    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in);
        System.out.println("Welcome to the calendar maker!");
        int length, start;
        while (true) {
            System.out.print("How long is the month? ");
            length = keyboard.nextInt();
            if (length >= 28 && length <= 31) break;
            System.out.println("No month has that many days.");
        }
        while (true) {
            System.out.print("Which weekday does it start on (Monday is 1)? ");
            start = keyboard.nextInt();
            if (start >= 1 && start <= 7) break;
            System.out.println("That is not a weekday.");
        }
        int[][] grid = new int[6][7];
        for (int day = 1; day <= length; day++) {
            int cell = day + start - 2;
            grid[cell / 7][cell % 7] = day;
        }
        System.out.println(" Mo Tu We Th Fr Sa Su");
        int sundays = 0;
        for (int[] week : grid) {
            String row = "";
            for (int day : week) row += day == 0 ? "   " : String.format("%3d", day);
            if (!row.isBlank()) System.out.println(row.stripTrailing());
            if (week[6] != 0) sundays++;
        }
        System.out.println("There are " + sundays + " Sundays.");
    }
}
