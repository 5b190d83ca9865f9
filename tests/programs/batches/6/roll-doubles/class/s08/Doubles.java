import java.util.concurrent.ThreadLocalRandom;

public class Doubles {
    static int play(int rollNumber) {
        int pair = ThreadLocalRandom.current().nextInt(36);
        int a = pair / 6 + 1;
        int b = pair % 6 + 1;
        System.out.printf("You rolled %d and %d%n", a, b);
        return a == b ? rollNumber : play(rollNumber + 1);
    }

    public static void main(String[] args) {
        int total = play(1);
        System.out.printf("Doubles! Number of rolls: %d%n", total);
    }
}
