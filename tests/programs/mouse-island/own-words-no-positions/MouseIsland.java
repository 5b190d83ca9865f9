import java.util.Scanner;

public class MouseIsland {
    public static void main(String[] args) {
        System.out.print("N = ");
        int n = new Scanner(System.in).nextInt();
        int x = 0, y = 0, i = 0, result = 0;
        while (i < n && result == 0) {
            i++;
            switch ((int) (Math.random() * 4)) {
                case 0: x++; System.out.println(i + ". Mouse dashes to the right"); break;
                case 1: x--; System.out.println(i + ". Mouse sneaks left"); break;
                case 2: y++; System.out.println(i + ". Mouse climbs up"); break;
                default: y--; System.out.println(i + ". Down it slides");
            }
            if (Math.abs(x) > 7 || Math.abs(y) > 7) result = 1;
            else if (x % 7 == 0 && y % 7 == 0 && (x != 0 || y != 0)) result = 2;
        }
        System.out.println("Final position: (" + x + ", " + y + ")");
        if (result == 0) System.out.println("Sorry, the mouse could not escape in " + i + " moves.");
        if (result == 1) System.out.println("The mouse ended up in the sea on move " + i + ".");
        if (result == 2) System.out.println("The mouse is on the mainland, with " + (n - i) + " moves to spare!");
    }
}
