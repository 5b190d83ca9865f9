import java.util.Random;

public class Doubles {
    public static void main(String[] args) {
        Random r = new Random();
        for (int i = 1; i <= 12; i++) {
            int a = 1 + r.nextInt(6);
            int b = 1 + r.nextInt(6);
            System.out.println("You rolled " + a + " and " + b);
            if (a == b) {
                System.out.println("Doubles! Number of rolls: " + i);
                break;
            }
        }
    }
}
