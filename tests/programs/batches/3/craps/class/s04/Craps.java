import java.util.*;

public class Craps {
    public static void main(String[] args) {
        Random gen = new Random(42);
        Scanner sc = new Scanner(System.in);
        int point = 0, state = 0;
        do {
            System.out.println("Press Enter to roll.");
            sc.nextLine();
            int a = 1 + gen.nextInt(6), b = 1 + gen.nextInt(6);
            System.out.println("You rolled " + a + " + " + b + " = " + (a + b));
            if (point == 0) {
                switch (a + b) {
                    case 7: case 11: state = 1; break;
                    case 2: case 3: case 12: state = 2; break;
                    default:
                        point = a + b;
                        System.out.println("Your point is " + point);
                }
            } else if (a + b == point) state = 1;
            else if (a + b == 7) state = 2;
        } while (state == 0);
        System.out.println(state == 1 ? "You win!" : "You lose!");
    }
}
