import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        int playerHp = 30;
        int monsterHp = 25;
        boolean over = false;
        while (!over) {
            System.out.println("You: " + playerHp + " HP, Monster: " + monsterHp + " HP");
            String choice;
            boolean ok;
            do {
                System.out.print("1) Attack 2) Heal 3) Flee: ");
                choice = input.nextLine();
                ok = choice.equals("1") || choice.equals("2") || choice.equals("3");
                if (!ok) System.out.println("Invalid choice.");
            } while (!ok);

            if (choice.equals("1")) {
                int dmg = (int) (Math.random() * 6) + 3;
                monsterHp -= dmg;
                System.out.println("You hit the monster for " + dmg + ".");
                if (monsterHp < 0) {
                    System.out.println("You win!");
                    over = true;
                }
            } else if (choice.equals("2")) {
                int heal = (int) (Math.random() * 6) + 4;
                playerHp = Math.min(30, playerHp + heal);
                System.out.println("You heal for " + heal + ".");
            } else {
                System.out.println("You run away.");
                over = true;
            }

            if (!over) {
                int dmg = (int) (Math.random() * 6) + 2;
                playerHp -= dmg;
                System.out.println("The monster hits you for " + dmg + ".");
                if (playerHp <= 0) {
                    System.out.println("You lose!");
                    over = true;
                }
            }
        }
    }
}
