import java.util.Scanner;

public class Order {
    public static void main(String[] args) {
        String[] names = {"Burger", "Veggie Wrap", "Hot Dog", "Fries", "Salad", "Lemonade"};
        int[] cents = {650, 575, 400, 295, 720, 185};
        Scanner in = new Scanner(System.in);
        int total = 0;
        System.out.print("Item: ");
        while (in.hasNextLine()) {
            String line = in.nextLine();
            for (int i = 0; i < names.length; i++) {
                if (names[i].equalsIgnoreCase(line)) {
                    total += cents[i];
                    System.out.printf("Total: $%d.%02d%n", total / 100, total % 100);
                }
            }
            System.out.print("Item: ");
        }
        System.out.println();
    }
}
