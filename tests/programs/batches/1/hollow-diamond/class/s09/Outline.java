import java.util.Scanner;

public class Outline {
    public static void main(String[] args) {
        Scanner k = new Scanner(System.in);
        System.out.print("Diamond height? ");
        int h = k.nextInt();
        while (h < 1 || h > 21 || h % 2 == 0) {
            System.out.println("Needs to be odd and 1-21.");
            System.out.print("Diamond height? ");
            h = k.nextInt();
        }
        System.out.print("Draw with? ");
        char c = k.nextLine().charAt(0);
        int total = 0;
        for (int y = -h / 2; y <= h / 2; y++) {
            for (int x = -h / 2; x <= h / 2; x++) {
                boolean edge = Math.abs(x) + Math.abs(y) == h / 2;
                System.out.print(edge ? c : ' ');
                if (edge) total++;
            }
            System.out.println();
        }
        System.out.println(total + " symbols drawn");
    }
}
