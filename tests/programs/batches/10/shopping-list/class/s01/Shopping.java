import java.util.*;

public class Shopping {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Set<String> list = new LinkedHashSet<>();
        boolean running = true;
        while (running) {
            System.out.println("1) Add  2) Remove  3) Show  4) Quit");
            System.out.print("Choice: ");
            switch (in.nextLine()) {
                case "1" -> {
                    System.out.print("Item: ");
                    String s = in.nextLine();
                    System.out.println(list.add(s) ? "Added " + s + "." : s + " is already on the list.");
                }
                case "2" -> {
                    System.out.print("Item: ");
                    String s = in.nextLine();
                    System.out.println(list.remove(s) ? "Removed " + s + "." : s + " is not on the list.");
                }
                case "3" -> {
                    int n = 0;
                    for (String s : list) System.out.println(++n + ". " + s);
                    if (n == 0) System.out.println("The list is empty.");
                }
                case "4" -> running = false;
                default -> System.out.println("Invalid choice.");
            }
        }
        System.out.println("Items to buy: " + list.size());
    }
}
