import java.util.Random;
import java.util.Scanner;

public class MonsterFight {
    public static void main(String[] args) {
        Scanner keys = new Scanner(System.in);
        Random dice = new Random();
        int me = 30, it = 25;
        while (me > 0) {
            System.out.println("You: " + me + " HP, Monster: " + it + " HP");
            System.out.print("1) Attack 2) Heal 3) Flee: ");
            String option = keys.nextLine();
            switch (option) {
                case "1":
                    int hit = 3 + dice.nextInt(6);
                    it -= hit;
                    System.out.println("You hit the monster for " + hit + ".");
                    break;
                case "2":
                    int cure = 4 + dice.nextInt(6);
                    me = Math.min(30, me + cure);
                    System.out.println("You heal for " + cure + ".");
                    break;
                case "3":
                    System.out.println("You run away.");
                    return;
                default:
                    System.out.println("Invalid choice.");
                    break;
            }
            if (it <= 0) {
                System.out.println("You win!");
                return;
            }
            int back = 2 + dice.nextInt(6);
            me -= back;
            System.out.println("The monster hits you for " + back + ".");
        }
        System.out.println("You lose!");
    }
}
