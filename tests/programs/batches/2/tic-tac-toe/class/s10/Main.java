import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        StringBuilder pic = new StringBuilder(". . .\n. . .\n. . .\n");
        int[] sums = new int[8];
        int sign = 1, used = 0;
        String end = null;
        System.out.print(pic);
        while (end == null) {
            char p = sign > 0 ? 'X' : 'O';
            System.out.printf("Player %c, square: ", p);
            int k = Integer.parseInt(in.nextLine().trim()) - 1;
            if (k < 0 || k >= 9) System.out.println("No such square.");
            else if (pic.charAt(2 * k) != '.') System.out.println("That square is taken.");
            else {
                pic.setCharAt(2 * k, p);
                System.out.print(pic);
                int r = k / 3, c = k % 3;
                sums[r] += sign;
                sums[3 + c] += sign;
                if (r == c) sums[6] += sign;
                if (r + c == 2) sums[7] += sign;
                if (++used == 9) end = "Draw.";
                for (int s : sums) if (s == 3 * sign) end = p + " wins!";
                sign = -sign;
            }
        }
        System.out.println(end);
    }
}
