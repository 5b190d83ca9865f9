import java.util.*;

public class Lab5 {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        Random gen = new Random();
        int tx = gen.nextInt(4) - 4, ty = gen.nextInt(4) - 4, px = 0, py = 0;
        System.out.println("Treasure hunt");
        do {
            System.out.println("Distance = " + (Math.abs(tx - px) + Math.abs(ty - py)));
            System.out.println("Where to?");
            String m = input.next();
            if (m.equals("U")) py++;
            if (m.equals("D")) py--;
            if (m.equals("L")) px--;
            if (m.equals("R")) px++;
            if (px == 5 || px == -5 || py == 5 || py == -5) {
                System.out.println("You have exited the grid.");
                System.exit(0);
            }
        } while (px != tx || py != ty);
        System.out.println("You have reached the chest.");
    }
}
