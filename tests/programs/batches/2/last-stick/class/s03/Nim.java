import java.util.Scanner;

public class Nim {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        System.out.println("Don't take the last stick!");
        System.out.print("Size of the pile (10-30): ");
        int pile = sc.nextInt();
        while (pile < 10 || pile > 30) {
            System.out.print("Size of the pile (10-30): ");
            pile = sc.nextInt();
        }
        while (true) {
            System.out.print("Your move: ");
            int mine = sc.nextInt();
            if (mine < 1 || mine > 3 || mine > pile) {
                System.out.println("Illegal move.");
                continue;
            }
            pile -= mine;
            System.out.println("The pile now has " + pile);
            if (pile == 0) {
                System.out.println("You took the last one. You lose.");
                return;
            }
            int cpu;
            do {
                cpu = 1 + (int) (Math.random() * 3);
            } while (cpu > pile);
            pile -= cpu;
            System.out.println("I remove " + cpu);
            System.out.println("The pile now has " + pile);
            if (pile == 0) {
                System.out.println("I took the last one. You win!");
                return;
            }
        }
    }
}
