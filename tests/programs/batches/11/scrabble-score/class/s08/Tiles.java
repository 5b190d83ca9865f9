import java.util.Scanner;

public class Tiles {
    public static void main(String[] args) {
        int[] points = {1, 3, 3, 2, 1, 4, 2, 4, 1, 8, 5, 1, 3, 1, 1, 3, 10, 1, 1, 1, 1, 4, 4, 8, 4, 10};
        Scanner input = new Scanner(System.in);
        int all = 0;
        boolean playing = true;
        while (playing) {
            System.out.print("Enter a word (0 ends): ");
            String entry = input.nextLine();
            if (entry == "0") {
                playing = false;
            } else if (entry.matches("[a-zA-Z]+")) {
                String big = entry.toUpperCase();
                int n = 0;
                for (int i = 0; i < big.length(); i++) {
                    n = n + points[big.charAt(i) - 65];
                }
                if (big.length() >= 7) {
                    System.out.println("Bonus points!");
                    n = n + 50;
                }
                System.out.println(big + " = " + n);
                all = all + n;
            } else {
                System.out.println("Only letters are allowed.");
            }
        }
        System.out.println("Your total is " + all);
    }
}
