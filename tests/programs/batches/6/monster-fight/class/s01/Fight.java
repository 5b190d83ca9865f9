import java.util.Random;
import java.util.Scanner;

public class Fight {
    static Scanner in = new Scanner(System.in);
    static Random rng = new Random();

    static int between(int low, int high) {
        return low + rng.nextInt(high - low + 1);
    }

    static String menu() {
        while (true) {
            System.out.print("1) Attack 2) Heal 3) Flee: ");
            String answer = in.nextLine();
            if (answer.matches("[123]")) return answer;
            System.out.println("Invalid choice.");
        }
    }

    public static void main(String[] args) {
        int you = 30, monster = 25;
        while (you > 0 && monster > 0) {
            System.out.printf("You: %d HP, Monster: %d HP%n", you, monster);
            switch (menu()) {
                case "1" -> {
                    int d = between(3, 8);
                    monster -= d;
                    System.out.println("You hit the monster for " + d + ".");
                }
                case "2" -> {
                    int h = between(4, 9);
                    you = Math.min(you + h, 30);
                    System.out.println("You heal for " + h + ".");
                }
                default -> {
                    System.out.println("You run away.");
                    return;
                }
            }
            if (monster > 0) {
                int d = between(2, 7);
                you -= d;
                System.out.println("The monster hits you for " + d + ".");
            }
        }
        System.out.println(you > 0 ? "You win!" : "You lose!");
    }
}
