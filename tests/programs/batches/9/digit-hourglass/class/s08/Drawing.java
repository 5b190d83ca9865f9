import java.util.Scanner;

public class Drawing {
    public static void main(String[] args) {
        Scanner kb = new Scanner(System.in);
        System.out.println("Hello! I draw hourglasses.");
        int size;
        boolean bad;
        do {
            System.out.print("Enter a size between 1 and 9: ");
            size = kb.nextInt();
            bad = size < 1 || size > 9;
            if (bad) System.out.println("Please stay within the limits.");
        } while (bad);
        String picture = " ".repeat(size - 1) + "1\n";
        int digits = 1;
        for (int k = 2; k <= size; k++) {
            String row = " ".repeat(size - k) + Integer.toString(k).repeat(2 * k - 1) + "\n";
            picture = row + picture + row;
            digits += 4 * k - 2;
        }
        System.out.print(picture);
        System.out.println("I used " + digits + " digits.");
    }
}
