import java.util.*;

public class Office {
    static Scanner in = new Scanner(System.in);
    static ArrayList<Double> paid = new ArrayList<>();

    static int read(String label) {
        System.out.print(label + ": ");
        return in.nextInt();
    }

    static int menu() {
        System.out.println("1) Pay a worker  2) Show totals  3) Quit");
        return read("Choice");
    }

    static void payWorker() {
        int hours = read("Hours");
        while (hours > 80 || hours < 0) hours = read("Hours");
        double rate = read("Hourly rate");
        while (rate < 1) rate = read("Hourly rate");
        double pay = hours <= 40 ? hours * rate : (1.5 * hours - 20) * rate;
        paid.add(pay);
        System.out.println("Pay: $" + String.format("%.2f", pay));
    }

    static void totals() {
        double sum = 0;
        for (double p : paid) sum += p;
        System.out.println("Workers paid: " + paid.size());
        System.out.println("Total paid: $" + String.format("%.2f", sum));
    }

    public static void main(String[] args) {
        for (int c = menu(); c != 3; c = menu()) {
            if (c == 1) payWorker();
            else if (c == 2) totals();
            else System.out.println("No such choice.");
        }
        System.out.println("Goodbye.");
    }
}
