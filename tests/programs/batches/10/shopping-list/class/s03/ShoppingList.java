import java.util.ArrayList;
import java.util.Scanner;

public class ShoppingList {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        ArrayList<String> items = new ArrayList<>();
        String choice;
        do {
            System.out.println("1) Add  2) Remove  3) Show  4) Quit");
            System.out.print("Choice: ");
            choice = sc.nextLine();
            if (choice.equals("1")) {
                System.out.print("Item: ");
                String item = sc.nextLine();
                boolean found = false;
                for (String s : items) {
                    if (s == item) found = true;
                }
                if (found) {
                    System.out.println(item + " is already on the list.");
                } else {
                    items.add(item);
                    System.out.println("Added " + item + ".");
                }
            } else if (choice.equals("2")) {
                System.out.print("Item: ");
                String item = sc.nextLine();
                if (items.remove(item)) System.out.println("Removed " + item + ".");
                else System.out.println(item + " is not on the list.");
            } else if (choice.equals("3")) {
                if (items.isEmpty()) System.out.println("The list is empty.");
                for (int i = 0; i < items.size(); i++) System.out.println((i + 1) + ". " + items.get(i));
            } else if (!choice.equals("4")) {
                System.out.println("Invalid choice.");
            }
        } while (!choice.equals("4"));
        System.out.println("Items to buy: " + items.size());
    }
}
