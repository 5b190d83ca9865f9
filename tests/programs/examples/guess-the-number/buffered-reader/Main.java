import java.io.*;

public class Main {
    public static int compare(int guess, int secret) {
        return Integer.signum(guess - secret);
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int secret = (int) (Math.random() * 100 + 1), used = 0;
        System.out.println("I am thinking of a number from 1 to 100. You have 7 tries.");
        do {
            System.out.println("Your guess:");
            used++;
            switch (compare(Integer.parseInt(in.readLine().trim()), secret)) {
                case -1: System.out.println("Too low."); break;
                case 1: System.out.println("Too high."); break;
                default:
                    System.out.printf("Correct! Tries used: %d%nThanks for playing.%n", used);
                    System.exit(0);
            }
        } while (used < 7);
        System.out.println("Out of tries. The number was " + secret + ".");
    }
}
