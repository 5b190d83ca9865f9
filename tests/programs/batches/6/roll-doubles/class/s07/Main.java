import java.util.Random;

public class Main {
    public static void main(String[] args) {
        Random gen = new Random();
        int attempts = 0;
        int one = gen.nextInt(6) + 1;
        int two = gen.nextInt(6) + 1;
        System.out.println("The dice show " + one + " and " + two + ".");
        while (one != two) {
            one = gen.nextInt(6) + 1;
            two = gen.nextInt(6) + 1;
            System.out.println("The dice show " + one + " and " + two + ".");
            attempts++;
        }
        System.out.println("You needed " + attempts + " rolls in all to get doubles.");
    }
}
