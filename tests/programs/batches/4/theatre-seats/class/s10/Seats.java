import java.util.*;

public class Seats {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        String[][] map = new String[3][4];
        for (String[] m : map) Arrays.fill(m, ".");
        int total = 0;
        for (;;) {
            System.out.println("1) Book 2) Map 3) Quit");
            System.out.print("Option: ");
            switch (input.nextInt()) {
                case 1:
                    System.out.print("Row: ");
                    int i = input.nextInt() - 1;
                    System.out.print("Seat: ");
                    int j = input.nextInt() - 1;
                    if (i < 0 || j < 0 || i >= 3 || j >= 4) System.out.println("No such seat.");
                    else if (map[i][j].equals("X")) System.out.println("Already taken.");
                    else {
                        map[i][j] = "X";
                        total += 12 - 2 * i;
                        System.out.println("Booked for $" + (12 - 2 * i));
                    }
                    break;
                case 2:
                    for (String[] m : map) System.out.println(String.join(" ", m));
                case 3:
                    System.out.println("Total sales: $" + total);
                    return;
                default:
                    System.out.println("Unknown option.");
            }
        }
    }
}
