import java.util.Random;
import java.util.Scanner;

public class MouseIsland {
    enum Way { R, L, U, D }

    public static void main(String[] args) throws InterruptedException {
        Random random = new Random();
        System.out.println("Welcome to Mouse Island!");
        System.out.print("Maximum number of steps: ");
        long n = new Scanner(System.in).nextLong();
        int x = 0, y = 0;
        for (int i = 1; i <= n; i++) {
            Way way = Way.values()[(random.nextGaussian() > 0 ? 2 : 0) + (random.nextGaussian() > 0 ? 1 : 0)];
            switch (way) {
                case R: x++; break;
                case L: x--; break;
                case U: y++; break;
                case D: y--; break;
            }
            System.out.printf("Step %d: %s [%d,%d]%n", i, way, x, y);
            Thread.sleep(250);
            int far = Math.max(Math.abs(x), Math.abs(y)), near = Math.min(Math.abs(x), Math.abs(y));
            if (far == 8) {
                System.out.println("The mouse fell into the water after " + i + " steps.");
                System.exit(1);
            }
            if (far == 7 && near % 7 == 0) {
                System.out.println("The mouse escaped over a bridge after " + i + " steps.");
                System.exit(0);
            }
        }
        System.out.println("The mouse is stuck on the island after " + n + " steps.");
    }
}
