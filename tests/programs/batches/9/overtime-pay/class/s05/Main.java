import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = 0;
        double sum = 0;
        boolean running = true;
        while (running) {
            System.out.print("1) Pay a worker  2) Show totals  3) Quit\nChoice: ");
            switch (in.nextInt()) {
                case 1:
                    int h, r;
                    do {
                        System.out.print("Hours: ");
                        h = in.nextInt();
                    } while (h < 0 || h > 80);
                    do {
                        System.out.print("Hourly rate: ");
                        r = in.nextInt();
                    } while (r <= 0);
                    double pay = r * (h > 40 ? 40 + (h - 40) * 1.5 : h);
                    n++;
                    sum += pay;
                    System.out.printf("Pay: $%.2f%n", pay);
                    break;
                case 2:
                    System.out.printf("Workers paid: %d%nTotal paid: $%.2f%n", n, sum);
                case 3:
                    System.out.println("Goodbye.");
                    running = false;
                    break;
                default:
                    System.out.println("No such choice.");
            }
        }
    }
}
