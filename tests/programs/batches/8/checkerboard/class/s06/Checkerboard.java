import java.util.Scanner;

public class Checkerboard {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        int squares, size;
        do {
            System.out.print("Squares per side (2-8): ");
            squares = input.nextInt();
            if (squares < 2 || squares > 8) System.out.println("Out of range.");
        } while (squares < 2 || squares > 8);
        do {
            System.out.print("Square size (1-4): ");
            size = input.nextInt();
            if (size < 1 || size > 4) System.out.println("Out of range.");
        } while (size < 1 || size > 4);
        boolean dark = true;
        int count = 0;
        for (int row = 0; row < squares; row++) {
            String text = "";
            for (int col = 0; col < squares; col++) {
                if (dark) {
                    text += "#".repeat(size);
                    count++;
                } else {
                    text += ".".repeat(size);
                }
                dark = !dark;
            }
            System.out.print((text + "\n").repeat(size));
        }
        System.out.println("Dark squares: " + count);
    }
}
