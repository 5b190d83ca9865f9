import java.util.Scanner;

public class Sand {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        System.out.print("How big should it be (1-9)? ");
        int size = sc.nextInt();
        if (size < 1 || size > 9) {
            System.out.println("That size is not possible.");
            return;
        }
        int used = 0;
        for (int line = 1; line < 2 * size; line++) {
            int k = line <= size ? size - line + 1 : line - size + 1;
            System.out.println(" ".repeat(size - k) + ("" + k).repeat(2 * k - 1));
            used += 2 * k - 1;
        }
        System.out.println("That took " + used + " digits.");
    }
}
