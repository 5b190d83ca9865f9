import java.util.ArrayList;
import java.util.Scanner;

public class Groceries {
    public static void main(String[] args) {
        Scanner kb = new Scanner(System.in);
        ArrayList<String> cart = new ArrayList<String>();
        int count = 0;
        while (true) {
            System.out.println("Menu: 1 = add, 2 = remove, 3 = print, 4 = done");
            System.out.print("Your pick: ");
            String pick = kb.nextLine();
            String word;
            switch (pick) {
                case "1":
                    System.out.print("Add what? ");
                    word = kb.nextLine();
                    if (cart.contains(word)) {
                        System.out.println("Duplicate item: " + word);
                    } else {
                        cart.add(word);
                        count++;
                        System.out.println("Put on the list: " + word);
                    }
                    break;
                case "2":
                    System.out.print("Remove what? ");
                    word = kb.nextLine();
                    if (cart.contains(word)) {
                        cart.remove(word);
                        System.out.println("Taken off the list: " + word);
                    } else {
                        System.out.println("Not found: " + word);
                    }
                    break;
                case "3":
                    if (cart.isEmpty()) System.out.println("Your list has nothing on it.");
                    for (int i = 0; i < cart.size(); i++) System.out.println((i + 1) + ": " + cart.get(i));
                    break;
                case "4":
                    System.out.println("Left to buy: " + count);
                    return;
                default:
                    System.out.println("Please pick from the menu.");
            }
        }
    }
}
