import java.util.Random;
import java.util.Scanner;

public class Main {
    static final int START = 10;
    static Scanner in = new Scanner(System.in);
    static Random rnd = new Random();

    static int oneDay(int money) {
        String weather = new String[] {"cloudy", "rainy", "sunny"}[rnd.nextInt(3)];
        System.out.print("How many cups? ");
        int cups = in.nextInt();
        if (cups > money || cups < 0) {
            System.out.println("You can't make that many.");
            return oneDay(money);
        }
        int customers = switch (weather) {
            case "sunny" -> 12;
            case "cloudy" -> 6;
            default -> 2;
        };
        int sold = Math.min(customers, cups);
        System.out.printf("It is %s. Cups sold: %d%n", weather, sold);
        return money - cups + 2 * sold;
    }

    public static void main(String[] args) {
        int money = START;
        for (int i = 0; i < 4; i++) {
            System.out.printf("Day %d. You have $%d.%n", i + 1, money);
            money = oneDay(money);
        }
        System.out.printf("You end with $%d.%n", money);
        if (money > START) System.out.println("You made a profit.");
        else if (money < START) System.out.println("You made a loss.");
        else System.out.println("You broke even.");
    }
}
