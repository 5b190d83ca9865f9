import java.util.Scanner;

public class MouseIsland {
    public static void main(String[] args) {
        System.out.print("Enter the number of steps: ");
        int n = new Scanner(System.in).nextInt();
        String path = "";
        String end = "The mouse is stuck on the island.";
        int x = 0, y = 0;
        while (path.length() < n) {
            int d = (int) (Math.random() * 4);
            path += "RLUD".charAt(d);
            if (d == 0) x++; else if (d == 1) x--; else if (d == 2) y++; else y--;
            if (Math.abs(x) > 7 || Math.abs(y) > 7) { end = "The mouse drowned."; break; }
            if (x % 7 == 0 && y % 7 == 0 && (x != 0 || y != 0)) { end = "The mouse escaped."; break; }
        }
        System.out.println(end);
        System.out.println("It took " + path.length() + " steps: " + path);
    }
}
