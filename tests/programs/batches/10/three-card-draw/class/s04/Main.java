import java.util.Random;
import java.util.Scanner;

public class Main {
    static String[] names = {"2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"};
    static boolean[][] used = new boolean[13][4];
    static int[] rank = new int[3], suit = new int[3];
    static Random random = new Random();

    static void deal(int i) {
        do {
            suit[i] = random.nextInt(4);
            rank[i] = random.nextInt(13);
        } while (used[rank[i]][suit[i]]);
        used[rank[i]][suit[i]] = true;
    }

    static void show(String label) {
        for (int i = 0; i < 3; i++) label += " " + names[rank[i]] + "CDHS".charAt(suit[i]);
        System.out.println(label);
    }

    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        for (int i = 0; i < 3; i++) deal(i);
        show("Your hand:");
        int choice = 9;
        while (choice > 3 || choice < 0) {
            System.out.print("Swap which card (1-3, 0 for none)? ");
            choice = input.nextInt();
        }
        if (choice != 0) deal(choice - 1);
        show("Final hand:");
        int matches = 0;
        for (int i = 0; i < 3; i++) if (rank[i] == rank[(i + 1) % 3]) matches++;
        if (matches == 3) System.out.println("Three of a kind!");
        else if (matches == 1) System.out.println("Pair!");
        else if (suit[0] == suit[1] && suit[0] == suit[2]) System.out.println("Flush!");
        else System.out.println("Nothing.");
    }
}
