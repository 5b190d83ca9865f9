import java.util.Scanner;

public class Mouse {
    public static void main(String[] args) {
        System.out.println("how many steps");
        int n = new Scanner(System.in).nextInt();
        int x = 0, y = 0;
        for (int i = 0; i <= n; i++) {
            int d = (int) (Math.random() * 3) + 1;
            String s = "left";
            if (d == 0) x--;
            if (d == 1) { x++; s = "right"; }
            if (d == 2) { y++; s = "up"; }
            if (d == 3) { y--; s = "down"; }
            System.out.println(i + " " + s + " x:" + x + " y:" + y);
            if (x > 7 || x < -7 || y < -7) {
                System.out.println("mouse is dead in the water");
                return;
            }
            if (Math.abs(x) == 7 && (y == 0 || Math.abs(y) == 7) || x == 0 && Math.abs(y) == 7) {
                System.out.println("mouse got out");
                return;
            }
        }
        System.out.println("mouse is stuck");
    }
}
