import java.util.Scanner;

public class Guess {
    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in);
        System.out.print("What is your name? ");
        String name = keyboard.next();
        String again;
        do {
            play(keyboard);
            System.out.print("Play again? (y/n) ");
            again = keyboard.next();
        } while (again.equalsIgnoreCase("y"));
        System.out.println("Goodbye, " + name + "!");
    }

    static void play(Scanner keyboard) {
        int number = (int) (Math.random() * 20) + 1;
        System.out.println("I am thinking of a number from 1 to 20.");
        int guess = 0;
        while (guess != number) {
            System.out.print("Your guess: ");
            guess = keyboard.nextInt();
            if (guess > number) {
                System.out.println("Too high.");
            } else if (guess < number) {
                System.out.println("Too low.");
            }
        }
        System.out.println("Correct!");
    }
}
