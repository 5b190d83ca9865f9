import java.util.Random;
import java.util.Scanner;

public class Stand {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        String[] sky = {"sunny", "cloudy", "rainy"};
        int[] people = {12, 6, 2};
        int w = new Random().nextInt(3);
        int cash = 10;
        for (int d = 1; d <= 4; d++) {
            System.out.println("Day " + d + ". You have $" + cash + ".");
            System.out.print("How many cups? ");
            int made = in.nextInt();
            while (made < 0 || made > cash) {
                System.out.println("You can't make that many.");
                System.out.print("How many cups? ");
                made = in.nextInt();
            }
            int sold = Math.min(made, people[w]);
            cash = cash - made + sold * 2;
            System.out.println("It is " + sky[w] + ". Cups sold: " + sold);
        }
        System.out.println("You end with $" + cash + ".");
        if (cash == 10) System.out.println("You broke even.");
        else if (cash > 10) System.out.println("You made a profit.");
        else System.out.println("You made a loss.");
    }
}
