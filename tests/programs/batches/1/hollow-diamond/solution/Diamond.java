import java.util.Scanner;

public class Diamond {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.print("Height: ");
        int height = in.nextInt();
        while (height < 1 || height > 21 || height % 2 == 0) {
            System.out.println("Height must be odd, from 1 to 21.");
            System.out.print("Height: ");
            height = in.nextInt();
        }
        System.out.print("Symbol: ");
        char symbol = in.next().charAt(0);
        int mid = height / 2, used = 0;
        for (int row = 0; row < height; row++) {
            int reach = mid - Math.abs(row - mid);
            for (int col = 0; col <= mid + reach; col++) {
                if (Math.abs(col - mid) == reach) {
                    System.out.print(symbol);
                    used++;
                } else {
                    System.out.print(' ');
                }
            }
            System.out.println();
        }
        System.out.println("Symbols used: " + used);
    }
}
