import java.math.BigDecimal;
import java.util.List;
import java.util.Scanner;

public class Till {
    public static void main(String[] args) {
        List<String> foods = List.of("burger", "veggie wrap", "hot dog", "fries", "salad", "lemonade");
        String[] prices = {"6.50", "5.75", "4.00", "2.95", "7.20", "1.85"};
        Scanner input = new Scanner(System.in);
        BigDecimal total = BigDecimal.ZERO;
        int count = 1;
        while (true) {
            System.out.print("Item #" + count + ": ");
            if (!input.hasNextLine()) {
                System.out.println();
                return;
            }
            int place = foods.indexOf(input.nextLine().toLowerCase());
            if (place != -1) {
                total = total.add(new BigDecimal(prices[place]));
                count++;
                System.out.println("Total: $" + total);
            }
        }
    }
}
