import java.util.Scanner;

public class Craps {
    public static void main(String[] args) {
        Scanner kb = new Scanner(System.in);
        System.out.println("Welcome to the craps table!");
        int point = 0, rolls = 0;
        String result = "";
        while (result.isEmpty()) {
            System.out.print("Hit Enter to throw the dice: ");
            kb.nextLine();
            int x = (int) (Math.random() * 6) + 1;
            int y = (int) (Math.random() * 6) + 1;
            int t = x + y;
            rolls++;
            System.out.println("The dice show " + x + " and " + y + ", total " + t);
            if (rolls == 1) {
                if (t == 7 || t == 11) result = "You won";
                else if (t < 4 || t == 12) result = "You lost";
                else {
                    point = t;
                    System.out.println("The point is now " + point);
                }
            } else if (t == point) result = "You won";
            else if (t == 7) result = "You lost";
        }
        System.out.println(result + ". Rolls made: " + rolls);
    }
}
