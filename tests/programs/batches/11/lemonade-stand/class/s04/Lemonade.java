import java.util.Scanner;

public class Lemonade {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        System.out.print("Your name: ");
        String name = sc.nextLine();
        System.out.println("Good luck, " + name + "!");
        double balance = 10.0;
        for (int day = 1; day < 5; day++) {
            System.out.printf("Morning of day %d, balance $%.2f%n", day, balance);
            int cups;
            boolean ok;
            do {
                System.out.print("Number of cups to mix: ");
                cups = Integer.parseInt(sc.nextLine().trim());
                ok = cups >= 0 && cups <= balance;
                if (!ok) System.out.println("Not possible, try again.");
            } while (!ok);
            double x = Math.random();
            String weather = "rainy";
            int demand = 2;
            if (x < 1.0 / 3) {
                weather = "sunny";
                demand = 12;
            } else if (x < 2.0 / 3) {
                weather = "cloudy";
                demand = 6;
            }
            int sold = cups < demand ? cups : demand;
            balance += 2.0 * sold - cups;
            System.out.println("A " + weather + " day. People bought " + sold + " cups.");
        }
        System.out.printf("Closing balance $%.2f%n", balance);
        if (balance > 10) System.out.println("Well done, a profit.");
        else if (balance < 10) System.out.println("Too bad, a loss.");
        else System.out.println("No gain and no loss.");
    }
}
