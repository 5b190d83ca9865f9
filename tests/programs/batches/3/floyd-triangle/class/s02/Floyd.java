import java.util.Scanner;

public class Floyd {
    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        System.out.println("This program draws Floyd's triangle.");
        int h;
        do {
            System.out.println("How many rows (1-12)?");
            h = Integer.parseInt(s.nextLine().trim());
            if (h <= 0 || h >= 13) System.out.println("That is out of range.");
        } while (h <= 0 || h >= 13);
        int sum = 0, v = 0;
        for (int i = 0; i < h; i++) {
            StringBuilder line = new StringBuilder();
            for (int j = 0; j <= i; j++) {
                line.append(++v).append(' ');
                sum += v;
            }
            System.out.println(line.toString().trim());
        }
        System.out.println("The numbers add up to " + sum + ".\nGoodbye!");
    }
}
