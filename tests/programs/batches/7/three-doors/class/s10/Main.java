import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        System.out.println("*** The Monty Hall Show ***");
        int car = (int) (Math.random() * 3) + 1;
        int pick;
        while (true) {
            System.out.print("Pick a door (1-3): ");
            pick = Integer.parseInt(input.nextLine());
            if (pick >= 1 && pick <= 3) break;
            System.out.println("There is no such door.");
        }
        int goat;
        if (pick != car) {
            goat = 6 - pick - car;
        } else if (Math.random() < 0.5) {
            goat = pick % 3 + 1;
        } else {
            goat = (pick + 1) % 3 + 1;
        }
        System.out.println("Door " + goat + " has a goat.");
        while (true) {
            System.out.print("Switch (y/n)? ");
            String answer = input.nextLine();
            if (answer.equals("y")) {
                pick = 6 - pick - goat;
                break;
            }
            if (answer.equals("n")) break;
            System.out.println("Please type y or n.");
        }
        System.out.println("The car was behind door " + car + ".");
        System.out.println(pick == car ? "You win!" : "You lose.");
        System.out.println("Thanks for playing.");
    }
}
