import java.util.Random;
import java.util.Scanner;

public class Dungeon {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        Random r = new Random();
        int hero = 30, troll = 25;
        System.out.println("A troll blocks the bridge!");
        while (true) {
            System.out.println("Hero " + hero + " / Troll " + troll);
            System.out.print("Fight (1), drink a potion (2) or escape (3)? ");
            String c = sc.nextLine();
            while (!c.equals("1") && !c.equals("2") && !c.equals("3")) {
                System.out.println("That is not an option.");
                System.out.print("Fight (1), drink a potion (2) or escape (3)? ");
                c = sc.nextLine();
            }
            if (c.equals("3")) {
                System.out.println("You escape into the woods.");
                break;
            } else if (c.equals("2")) {
                int potion = r.nextInt(6) + 4;
                hero += potion;
                if (hero > 30) hero = 30;
                System.out.println("The potion is worth " + potion + " health.");
            } else {
                int blow = r.nextInt(8) + 3;
                troll -= blow;
                System.out.println("Your sword does " + blow + " damage.");
                if (troll <= 0) {
                    System.out.println("The troll falls. Victory!");
                    break;
                }
            }
            int club = r.nextInt(6) + 2;
            hero -= club;
            System.out.println("The troll's club does " + club + " damage.");
            if (hero <= 0) {
                System.out.println("You fall. Defeat!");
                break;
            }
        }
    }
}
