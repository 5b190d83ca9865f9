import java.util.Scanner;

public class Shape {
    static int readHeight(Scanner in) {
        System.out.print("Height: ");
        int h = Integer.parseInt(in.nextLine().trim());
        if (h % 2 == 1 && h <= 21) return h;
        System.out.println("Height must be odd, from 1 to 21.");
        return readHeight(in);
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int h = readHeight(in);
        System.out.print("Symbol: ");
        char c = in.nextLine().charAt(0);
        int left = h / 2, right = h / 2, n = 0;
        for (int r = 0; r < h; r++) {
            StringBuilder b = new StringBuilder(" ".repeat(right + 1));
            b.setCharAt(left, c);
            b.setCharAt(right, c);
            n += left == right ? 1 : 2;
            System.out.println(b);
            int step = r < h / 2 ? 1 : -1;
            left -= step;
            right += step;
        }
        System.out.println("Symbols used: " + n);
    }
}
