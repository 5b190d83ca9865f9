import java.util.Scanner;

public class LemonadeGame {
    public static void main(String[] args) {
        Scanner console = new Scanner(System.in);
        int money = 10;
        int day = 0;
        while (day < 4) {
            day++;
            System.out.println("Day " + day + ". You have $" + money + ".");
            int cups;
            while (true) {
                System.out.print("How many cups? ");
                cups = console.nextInt();
                if (cups >= 0 && cups <= money) break;
                System.out.println("You can't make that many.");
            }
            int n = (int) (Math.random() * 3);
            int sold = Math.min(cups, n == 0 ? 12 : n == 1 ? 6 : 2);
            String weather = n == 0 ? "sunny" : n == 1 ? "cloudy" : "rainy";
            money += sold * 2 - cups;
            System.out.println("It is " + weather + ". Cups sold: " + sold);
        }
        System.out.println("You end with $" + money + ".");
        if (money >= 10) {
            System.out.println("You made a profit.");
        } else if (money < 10) {
            System.out.println("You made a loss.");
        } else {
            System.out.println("You broke even.");
        }
    }
}
