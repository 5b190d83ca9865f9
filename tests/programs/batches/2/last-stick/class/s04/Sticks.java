import java.util.*;

public class Sticks {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        Random rand = new Random();
        int sticks = -1;
        while (!(sticks >= 10 && sticks <= 30)) {
            System.out.print("Sticks to start with: ");
            sticks = input.nextInt();
        }
        String result = "";
        while (sticks > 0) {
            System.out.print("Take how many? ");
            int n = input.nextInt();
            if (n >= 1 && n <= 3 && n <= sticks) {
                sticks -= n;
                System.out.println("Sticks left: " + sticks);
                result = "Computer wins!";
                if (sticks > 0) {
                    int c = rand.nextInt(3) + 1;
                    sticks -= c;
                    System.out.println("Computer takes " + c + ".");
                    System.out.println("Sticks left: " + sticks);
                    result = "You win!";
                }
            } else {
                System.out.println("You can't take that many.");
            }
        }
        System.out.println(result);
    }
}
