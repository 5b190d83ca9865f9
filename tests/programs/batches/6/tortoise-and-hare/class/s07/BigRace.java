import java.util.Random;

public class BigRace {
    public static void main(String[] args) {
        Random rng = new Random(42);
        int slow = 0, fast = 0, time = 0;
        System.out.println("BANG! And they're off!");
        while (slow < 20 && fast < 20) {
            time++;
            slow += rng.nextBoolean() ? 2 : 1;
            int p = rng.nextInt(100);
            if (p < 30) fast += 2;
            else if (p < 50) fast += 5;
            System.out.println("Time " + time + " - Tortoise: " + slow + " Hare: " + fast);
        }
        if (slow >= 20 && fast >= 20) System.out.println("Nobody wins, it is a draw.");
        else if (slow >= 20) System.out.println("TORTOISE WINS!!! YAY!!!");
        else System.out.println("Hare wins. Yuch.");
    }
}
