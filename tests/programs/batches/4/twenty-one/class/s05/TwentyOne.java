import java.util.Scanner;

public class TwentyOne {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        System.out.print("Enter your name: ");
        System.out.println("Good luck, " + sc.nextLine() + "!");
        int a = (int) (Math.random() * 10 + 1), b = (int) (Math.random() * 10 + 1);
        int sum = a + b;
        System.out.println("You get " + a + " and " + b + ".\nYou have " + sum + ".");
        boolean standing = false;
        while (sum < 21 && !standing) {
            System.out.print("Type h to hit or s to stand: ");
            switch (sc.nextLine()) {
                case "h":
                    a = (int) (Math.random() * 10 + 1);
                    sum += a;
                    System.out.println("You get " + a + ".\nYou have " + sum + ".");
                    break;
                case "s": standing = true; break;
                default: System.out.println("I didn't understand that.");
            }
        }
        if (sum > 21) System.out.println("You went bust and lost.");
        else {
            int house = 0;
            do {
                b = (int) (Math.random() * 10 + 1);
                house += b;
                System.out.println("The house gets " + b + ".");
            } while (house < 17);
            System.out.println("The house has " + house + ".");
            if (house > 21 || house < sum) System.out.println("You beat the house!");
            else if (house > sum) System.out.println("The house wins.");
            else System.out.println("It's a draw.");
        }
    }
}
