import java.util.Scanner;

public class Voice {
    private int ups, downs, lefts, rights;
    private int east = (int) (Math.random() * 5) * (Math.random() < 0.5 ? -1 : 1);
    private int north = (int) (Math.random() * 5) * (Math.random() < 0.5 ? -1 : 1);

    public static void main(String[] args) {
        new Voice().run();
    }

    void run() {
        System.out.println("Welcome to treasure hunt!" + "\n" + "Treasure coordinates randomly generated..." + "\n");
        while (east != 0 || north != 0) {
            System.out.println("Manhattan distance to chest:\t" + (Math.abs(east) + Math.abs(north)));
            System.out.print("Enter direction (U, D, L, R): ");
            switch (new Scanner(System.in).nextLine().trim()) {
                case "U": ups++; north--; break;
                case "D": downs++; north++; break;
                case "L": lefts++; east++; break;
                case "R": rights++; east--; break;
                default: continue;
            }
            if (Math.abs(ups - downs) > 5 || Math.abs(lefts - rights) > 5) {
                System.out.println("\nYou reached the end of the cave ... you lost !");
                System.out.println("Game over. Better luck next time, the treasure is still waiting to be found.");
                return;
            }
        }
        System.out.println("\nTreasure found!");
        System.out.println("Game over.");
    }
}
