import java.util.Scanner;

public class Seats {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int[][] paid = new int[3][4];
        int opt = 0, sum = 0;
        while (opt != 3) {
            System.out.print("1) Book 2) Map 3) Quit\nOption: ");
            opt = sc.nextInt();
            if (opt < 1 || opt > 3) System.out.println("Unknown option.");
            if (opt == 1) {
                System.out.print("Row: ");
                int row = sc.nextInt();
                System.out.print("Seat: ");
                int col = sc.nextInt();
                if (row < 1 || row > 3 || col > 4) System.out.println("No such seat.");
                else if (paid[row - 1][col - 1] > 0) System.out.println("Already taken.");
                else {
                    int p = row == 1 ? 12 : row == 2 ? 10 : 8;
                    paid[row - 1][col - 1] = p;
                    sum += p;
                    System.out.println("Booked for $" + p);
                }
            }
            if (opt == 2)
                for (int[] line : paid) {
                    for (int p : line) System.out.print(p > 0 ? "X " : ". ");
                    System.out.println();
                }
        }
        System.out.println("Total sales: $" + sum);
    }
}
