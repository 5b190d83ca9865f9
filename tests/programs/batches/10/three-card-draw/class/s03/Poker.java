import java.util.*;

public class Poker {
    static String[] R = {"A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"};
    static String[] S = {"C", "D", "H", "S"};

    static String name(int c) {
        return R[c % 13] + S[c / 13];
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        List<Integer> deck = new ArrayList<>();
        for (int i = 0; i < 52; i++) deck.add(i);
        Collections.shuffle(deck);
        int a = deck.get(0), b = deck.get(1), c = deck.get(2);
        System.out.println("You were dealt " + name(a) + " " + name(b) + " " + name(c));
        System.out.print("Card to replace (0 keeps all): ");
        int n = sc.nextInt();
        while (n < 0 || n > 3) {
            System.out.print("Card to replace (0 keeps all): ");
            n = sc.nextInt();
        }
        if (n == 1) a = deck.get(3);
        if (n == 2) b = deck.get(3);
        if (n == 3) c = deck.get(3);
        System.out.println("You now hold " + name(a) + " " + name(b) + " " + name(c));
        if (a % 13 == b % 13 && b % 13 == c % 13) System.out.println("You have three of a kind");
        else if (a / 13 == b / 13 && b / 13 == c / 13) System.out.println("You have a flush");
        else if (a % 13 == b % 13 || b % 13 == c % 13) System.out.println("You have a pair");
        else System.out.println("You have nothing");
    }
}
