import java.util.*;

public class Cards {
    static String name(int v) {
        return v <= 10 ? "" + v : "" + "JQKA".charAt(v - 11);
    }

    public static void main(String[] args) {
        Random r = new Random();
        Scanner in = new Scanner(System.in);
        List<Integer> deck = new ArrayList<>();
        for (int v = 2; v <= 14; v++) deck.add(v);
        int old = deck.remove(r.nextInt(deck.size()));
        System.out.println("First card: " + name(old));
        int score = 0;
        for (int i = 0; i < 5; i++) {
            String a;
            do {
                System.out.print("Higher or lower (h/l)? ");
                a = in.nextLine();
            } while (!a.equals("h") && !a.equals("l"));
            int now = deck.remove(r.nextInt(deck.size()));
            System.out.println("Next card: " + name(now));
            boolean good = a.equals("h") ? now > old : now < old;
            System.out.println(good ? "Correct!" : "Wrong!");
            if (good) score++;
            old = now;
        }
        System.out.println("You got " + score + " out of 5.");
    }
}
