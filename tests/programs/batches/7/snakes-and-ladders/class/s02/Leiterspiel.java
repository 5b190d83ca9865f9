import java.util.Random;
import java.util.Scanner;

public class Leiterspiel {
    public static void main(String[] args) {
        Scanner ein = new Scanner(System.in);
        Random zufall = new Random();
        int[] brett = new int[21];
        brett[3] = 8;
        brett[8] = 7;
        brett[13] = -8;
        brett[18] = -9;
        int feld = 0, anzahl = 0;
        while (feld < 20) {
            String wahl;
            do {
                System.out.print("Werfen oder aufgeben (r/q)? ");
                wahl = ein.nextLine();
            } while (!wahl.equals("r") && !wahl.equals("q"));
            if (wahl.equals("q")) break;
            int wurf = zufall.nextInt(1, 7);
            anzahl++;
            System.out.println("Dein Wurf: " + wurf);
            if (feld + wurf <= 20) {
                feld += wurf;
                if (brett[feld] > 0) System.out.println("Eine Leiter!");
                if (brett[feld] < 0) System.out.println("Eine Schlange!");
                feld += brett[feld];
            } else {
                System.out.println("Zu weit!");
            }
            System.out.println("Du stehst auf Feld " + feld + ".");
        }
        if (feld == 20) System.out.println("Gewonnen nach " + anzahl + " Runden.");
        else System.out.println("Du hast auf Feld " + feld + " aufgegeben.");
    }
}
