import java.util.*;

public class Seats {
    static Scanner kb = new Scanner(System.in);

    static int ask(String q) {
        System.out.print(q);
        return Integer.parseInt(kb.nextLine().trim());
    }

    public static void main(String[] args) {
        char[] hall = new char[12];
        Arrays.fill(hall, '.');
        int money = 0, c;
        System.out.println("Welcome to the box office");
        do {
            c = ask("1. Buy a ticket\n2. See the seats\n3. Exit\nYour choice: ");
            switch (c) {
                case 1 -> {
                    int r = ask("Which row? "), s = ask("Which seat? ");
                    if (r < 1 || r > 3 || s < 1 || s > 4) System.out.println("That seat does not exist.");
                    else if (hall[r * 4 + s - 5] == 'X') System.out.println("Sorry, that one is sold.");
                    else {
                        hall[r * 4 + s - 5] = 'X';
                        money += 14 - 2 * r;
                        System.out.println("It's yours for $" + (14 - 2 * r));
                    }
                }
                case 2 -> {
                    for (int i = 0; i < 12; i++) System.out.print(hall[i] + (i % 4 == 3 ? "\n" : " "));
                }
                case 3 -> System.out.println("We took $" + money + " today.");
                default -> System.out.println("That is not on the menu.");
            }
        } while (c != 3);
    }
}
