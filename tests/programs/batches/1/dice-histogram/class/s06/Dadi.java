import java.util.*;

public class Dadi {
    static Random caso = new Random();

    static int dado() {
        return caso.nextInt(1, 7);
    }

    public static void main(String[] args) {
        int lanci = Integer.parseInt(args[0]);
        if (lanci < 1) {
            System.out.println("Serve almeno un lancio.");
            System.exit(1);
        }
        String[] barre = new String[13];
        Arrays.fill(barre, "");
        while (lanci-- > 0) barre[dado() + dado()] += "*";
        for (int s = 2; s < 13; s++) System.out.printf("%d: (%d) %s%n", s, barre[s].length(), barre[s]);
        int moda = 12;
        for (int s = 11; s >= 2; s--) if (barre[s].length() >= barre[moda].length()) moda = s;
        System.out.println("Somma piu frequente: " + moda);
    }
}
