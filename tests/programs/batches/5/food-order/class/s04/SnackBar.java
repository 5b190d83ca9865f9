import java.util.HashMap;
import java.util.Scanner;

public class SnackBar {
    public static void main(String[] args) {
        HashMap<String, Double> menu = new HashMap<>();
        menu.put("burger", 6.50);
        menu.put("veggie wrap", 5.75);
        menu.put("hot dog", 4.00);
        menu.put("fries", 2.95);
        menu.put("salad", 7.20);
        menu.put("lemonade", 1.85);
        Scanner keyboard = new Scanner(System.in);
        double total = 0;
        System.out.print("Item: ");
        String item = keyboard.nextLine();
        while (item != null) {
            if (menu.containsKey(item.toLowerCase())) {
                total += menu.get(item.toLowerCase());
                System.out.printf("Total: $%.2f%n", total);
            }
            System.out.print("Item: ");
            item = keyboard.nextLine();
        }
        System.out.println();
    }
}
