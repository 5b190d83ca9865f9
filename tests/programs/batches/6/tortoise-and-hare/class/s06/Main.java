import java.util.Random;

public class Main {
    static class Runner {
        static final Random RNG = new Random();
        int square = 0;
        int[] moves;

        Runner(int... moves) {
            this.moves = moves;
        }

        void move() {
            square += moves[RNG.nextInt(moves.length)];
        }

        boolean done() {
            return square >= 20;
        }
    }

    public static void main(String[] args) {
        Runner tortoise = new Runner(1, 2);
        Runner hare = new Runner(5, 5, 2, 2, 2, 0, 0, 0, 0, 0);
        int tick = 0;
        while (!tortoise.done() && !hare.done()) {
            tortoise.move();
            hare.move();
            System.out.printf("Tick %d: tortoise %d, hare %d%n", ++tick, tortoise.square, hare.square);
        }
        if (!hare.done()) System.out.println("The tortoise wins!");
        else if (!tortoise.done()) System.out.println("The hare wins!");
        else System.out.println("It's a tie!");
    }
}
