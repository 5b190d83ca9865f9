public class Race {
    static int tortoiseMove() {
        return (int) (Math.random() * 2) + 1;
    }

    static int hareMove() {
        if (Math.random() < 0.5) {
            return 0;
        } else if (Math.random() < 0.8) {
            return 2;
        }
        return 5;
    }

    public static void main(String[] args) {
        int t = 0, h = 0, n = 0;
        do {
            n++;
            t += tortoiseMove();
            h += hareMove();
            System.out.println("Tick " + n + ": tortoise " + t + ", hare " + h);
        } while (t < 20 && h < 20);
        if (t >= 20 && h >= 20) System.out.println("It's a tie!");
        else if (h >= 20) System.out.println("The hare wins!");
        else System.out.println("The tortoise wins!");
    }
}
