import java.util.Scanner;

public class Seats {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        boolean[][] taken = new boolean[3][4];
        int[] price = {12, 10, 8};
        int sales = 0;
        while (true) {
            System.out.println("1) Book 2) Map 3) Quit");
            System.out.print("Option: ");
            int option = in.nextInt();
            if (option == 1) {
                System.out.print("Row: ");
                int r = in.nextInt() - 1;
                System.out.print("Seat: ");
                int s = in.nextInt() - 1;
                if (r < 0 || r > 2 || s < 0 || s > 3) System.out.println("No such seat.");
                else if (taken[r][s]) System.out.println("Already taken.");
                else {
                    taken[r][s] = true;
                    sales += price[r];
                    System.out.println("Booked for $" + price[r]);
                }
            } else if (option == 2) {
                for (boolean[] row : taken)
                    for (int s = 0; s < 4; s++) System.out.print((row[s] ? "X" : ".") + (s < 3 ? " " : "\n"));
            } else if (option == 3) break;
            else System.out.println("Unknown option.");
        }
        System.out.println("Total sales: $" + sales);
    }
}
