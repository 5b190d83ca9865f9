import java.util.Scanner;

public class PigGame {
    static int roll() {
        return (int) (Math.random() * 6) + 1;
    }

    public static void main(String[] args) {
        Scanner kb = new Scanner(System.in);
        System.out.println("*** Welcome to PIG ***");
        int bank = 0;
        int round = 0;
        do {
            System.out.println("--- Round " + (++round) + " ---");
            int pot = 0;
            boolean over = false;
            while (!over) {
                System.out.println("Type r to roll or h to hold:");
                switch (kb.nextLine().trim()) {
                    case "r":
                        int d = roll();
                        System.out.println("The die shows " + d);
                        if (d > 1) {
                            pot += d;
                            System.out.println("Points this round: " + pot);
                        } else {
                            System.out.println("Oink! You lose this round's points.");
                            over = true;
                        }
                        break;
                    case "h":
                        bank += pot;
                        over = true;
                        break;
                    default:
                        System.out.println("I don't know that command.");
                }
            }
            System.out.println("In the bank: " + bank);
        } while (bank < 30);
        System.out.println("Well done, that took " + round + " rounds!");
    }
}
