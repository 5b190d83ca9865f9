import java.util.Random;
import java.util.Scanner;

public class ThreeDoors {
    static Random gen = new Random();

    static int hostDoor(int pick, int car) {
        while (true) {
            int d = gen.nextInt(3) + 1;
            if (d != pick && d != car) return d;
        }
    }

    public static void main(String[] args) {
        Scanner kb = new Scanner(System.in);
        int car = gen.nextInt(2) + 1;
        int pick = 0;
        while (pick != 1 && pick != 2 && pick != 3) {
            System.out.print("Pick a door (1-3): ");
            pick = Integer.parseInt(kb.nextLine());
        }
        int open = hostDoor(pick, car);
        System.out.println("Door " + open + " has a goat.");
        String s = "";
        while (!s.equals("y") && !s.equals("n")) {
            System.out.print("Switch (y/n)? ");
            s = kb.nextLine();
        }
        if (s.equals("y")) pick = 6 - open - pick;
        System.out.println("The car was behind door " + car + ".");
        if (pick == car) System.out.println("You win!");
        else System.out.println("You lose.");
    }
}
