import java.util.*;

public class Shopping {
    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        List<String> items = new ArrayList<>();
        boolean done = false;
        String item;
        while (!done) {
            System.out.print("1) Add  2) Remove  3) Show  4) Quit\nChoice: ");
            switch (scan.nextLine()) {
                case "1":
                    System.out.print("Item: ");
                    item = scan.nextLine();
                    if (!items.contains(item)) {
                        items.add(item);
                        System.out.printf("Added %s.%n", item);
                    } else {
                        System.out.printf("%s is already on the list.%n", item);
                    }
                    break;
                case "2":
                    System.out.print("Item: ");
                    item = scan.nextLine();
                    if (items.remove(item)) System.out.printf("Removed %s.%n", item);
                    else System.out.printf("%s is not on the list.%n", item);
                    break;
                case "3":
                    if (items.size() < 1) System.out.println("The list is empty.");
                    for (int i = 0; i < items.size(); i++) System.out.printf("%d. %s%n", i + 1, items.get(i));
                case "4":
                    System.out.printf("Items to buy: %d%n", items.size());
                    done = true;
                    break;
                default:
                    System.out.println("Invalid choice.");
            }
        }
    }
}
