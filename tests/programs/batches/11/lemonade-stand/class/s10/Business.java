import java.util.Random;
import java.util.Scanner;

public class Business {
    public static void main(String[] args) {
        Scanner reader = new Scanner(System.in);
        Random dice = new Random();
        String[] names = {"rainy", "sunny", "cloudy"};
        int[] crowd = {2, 12, 6};
        int profit = 0, allSold = 0, day = 1;
        System.out.println("=== LEMONADE STAND ===");
        while (day <= 4) {
            System.out.println("Day " + day + ". You have $" + (10 + profit) + ".");
            System.out.print("How many cups? ");
            int cups = reader.nextInt();
            while (cups < 0 || cups > 10 + profit) {
                System.out.print("You can't make that many.\nHow many cups? ");
                cups = reader.nextInt();
            }
            int w = dice.nextInt(names.length);
            int wasted = Math.max(0, cups - crowd[w]);
            int sold = cups - wasted;
            profit += sold - wasted;
            allSold += sold;
            System.out.println("It is " + names[w] + ". Cups sold: " + sold);
            day++;
        }
        System.out.println("You end with $" + (10 + profit) + ".");
        System.out.println(profit > 0 ? "You made a profit." : profit < 0 ? "You made a loss." : "You broke even.");
        System.out.println("Cups sold over the whole game: " + allSold);
    }
}
