import java.util.Scanner;

public class Board {
    static Scanner in = new Scanner(System.in);

    static int read(String question, int min, int max) {
        System.out.print(question);
        int v = in.nextInt();
        while (v < min || v > max) {
            System.out.println("Out of range.");
            System.out.print(question);
            v = in.nextInt();
        }
        return v;
    }

    public static void main(String[] args) {
        int n = read("Squares per side (2-8): ", 2, 8);
        int k = read("Square size (1-4): ", 1, 4);
        int marks = 0;
        for (int y = 0; y < n * k; y++) {
            for (int x = 0; x < n * k; x++) {
                if (y / k % 2 == x / k % 2) {
                    System.out.print('#');
                    marks++;
                } else {
                    System.out.print('.');
                }
            }
            System.out.println();
        }
        System.out.println("Dark squares: " + marks / (k * k));
    }
}
