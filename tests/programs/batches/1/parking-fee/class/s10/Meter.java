import java.util.*;

public class Meter {
    static Scanner sc = new Scanner(System.in);

    static int ask(String q) {
        System.out.println(q);
        return Integer.parseInt(sc.nextLine().trim());
    }

    static void ticket() {
        int m = ask("How long were you parked, in minutes?");
        while (m < 1 || m > 1440) {
            System.out.println("That is not a valid time.");
            m = ask("How long were you parked, in minutes?");
        }
        if (m <= 30) {
            System.out.println("Short stay, no charge.");
            return;
        }
        double fee = m > 420 ? 18 : 2.5 * ((m + 59) / 60);
        System.out.printf("Parking fee: $%.2f%n", fee);
        double paid = 0;
        while (paid < fee) {
            int note = ask("Please insert money:");
            if (List.of(1, 2, 5, 10, 20).contains(note)) {
                paid += note;
                if (paid < fee) System.out.printf("Amount still due: $%.2f%n", fee - paid);
            } else System.out.println("That is not accepted here.");
        }
        System.out.printf("Change returned: $%.2f%n", paid - fee);
    }

    public static void main(String[] args) {
        do {
            ticket();
            System.out.println("Another ticket? (y/n)");
        } while (sc.nextLine().equalsIgnoreCase("y"));
    }
}
