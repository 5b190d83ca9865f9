import java.util.Scanner;

public class Checkers {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        System.out.print("Board size? ");
        int n = sc.nextInt();
        if (n < 2 || n > 8) {
            System.out.println("Please enter 2 to 8.");
            System.out.print("Board size? ");
            n = sc.nextInt();
        }
        System.out.print("Cell size? ");
        int c = sc.nextInt();
        if (c < 1 || c > 4) {
            System.out.println("Please enter 1 to 4.");
            System.out.print("Cell size? ");
            c = sc.nextInt();
        }
        int dark = 0;
        for (int r = 1; r <= n; r++) {
            String line = "";
            for (int q = 1; q <= n; q++) {
                boolean isDark = (r + q) % 2 == 0;
                if (isDark) dark++;
                for (int i = 0; i < c; i++) line += isDark ? "#" : ".";
            }
            for (int i = 0; i < c; i++) System.out.println(line);
        }
        System.out.println("There are " + dark + " dark cells.");
    }
}
