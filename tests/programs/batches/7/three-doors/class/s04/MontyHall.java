import java.util.Random;
import java.util.Scanner;

public class MontyHall {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        Random r = new Random();
        int prize = r.nextInt(3) + 1;
        int choice = 0;
        while (choice < 1 || choice > 3) {
            System.out.print("Which door do you want, 1 to 3? ");
            choice = Integer.parseInt(sc.nextLine());
        }
        int shown = r.nextInt(3) + 1;
        while (shown == choice || shown == prize) {
            shown = r.nextInt(3) + 1;
        }
        System.out.println("Monty opens door " + shown + " and there is a goat.");
        String ans = "";
        while (!(ans.equals("y") || ans.equals("n"))) {
            System.out.print("Do you want to change doors (y/n)? ");
            ans = sc.nextLine();
        }
        if (ans == "y") {
            choice = 6 - choice - shown;
        }
        System.out.println("Door " + prize + " had the car.");
        if (choice == prize) {
            System.out.println("Congratulations, you won the car!");
        } else {
            System.out.println("Sorry, you lost.");
        }
    }
}
