import java.util.HashSet;
import java.util.Scanner;

public class Main {
    static void printCard() {
        HashSet<Integer> taken = new HashSet<>();
        System.out.println("  B  I  N  G  O");
        for (int i = 0; i < 25; i++) {
            int num = (int) (Math.random() * 15) + i % 5 * 15;
            while (taken.contains(num)) {
                num = (int) (Math.random() * 15) + i % 5 * 15;
            }
            taken.add(num);
            System.out.print(i == 12 ? " **" : String.format("%3d", num));
            if (i % 5 == 4) System.out.println();
        }
    }

    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        System.out.print("How many cards (1-3)? ");
        int cards = s.nextInt();
        while (cards > 3 || cards < 1) {
            System.out.print("How many cards (1-3)? ");
            cards = s.nextInt();
        }
        for (int c = 0; c < cards; c++) {
            System.out.println("Card " + (c + 1));
            printCard();
        }
        System.out.println("Good luck!");
    }
}
