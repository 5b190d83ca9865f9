import java.util.*;

public class Main {
    static Scanner in = new Scanner(System.in);

    static String ask(String prompt) {
        System.out.print(prompt);
        return in.nextLine().trim();
    }

    public static void main(String[] args) {
        String name = ask("What is your name? ");
        System.out.println("Hello, " + name + "!");
        List<String> list = new LinkedList<>();
        while (true) {
            System.out.println("1) Add  2) Remove  3) Show  4) Quit");
            String c = ask("Choice: ");
            if (c.equals("4")) break;
            if (c.equals("1")) {
                String item = ask("Item: ");
                if (list.indexOf(item) >= 0) {
                    System.out.println(item + " is already on the list.");
                    continue;
                }
                list.add(item);
                System.out.println("Added " + item + ".");
            } else if (c.equals("2")) {
                String item = ask("Item: ");
                int at = list.indexOf(item);
                if (at < 0) {
                    System.out.println(item + " is not on the list.");
                    continue;
                }
                System.out.println("Removed " + list.remove(at) + ".");
            } else if (c.equals("3")) {
                for (int i = 1; i <= list.size(); i++) System.out.println(i + ". " + list.get(i - 1));
                if (list.size() == 0) System.out.println("The list is empty.");
            } else {
                System.out.println("Invalid choice.");
            }
        }
        System.out.println("Items to buy: " + list.size());
        System.out.println("Happy shopping, " + name + "!");
    }
}
