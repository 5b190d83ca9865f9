import java.util.*;

public class Wuerfel {
    static Random zufall = new Random();

    static int zug(int spieler) {
        int summe = 0;
        for (int anzahl = 3; anzahl >= 1; anzahl--) {
            int[] wurf = new int[anzahl];
            for (int i = 0; i < anzahl; i++) wurf[i] = zufall.nextInt(1, 7);
            Arrays.sort(wurf);
            String text = "";
            for (int w : wurf) text += " " + w;
            System.out.println("Spieler " + spieler + " wirft" + text + " und nimmt " + wurf[anzahl - 1]);
            summe += wurf[anzahl - 1];
        }
        System.out.println("Spieler " + spieler + " hat " + summe + " Punkte");
        return summe;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int runden;
        do {
            System.out.print("Wie viele Runden (1-5)? ");
            runden = sc.nextInt();
        } while (runden < 1 || runden > 5);
        int a = 0, b = 0;
        for (int r = 1; r <= runden; r++) {
            System.out.println("Runde " + r);
            int abstand = zug(1) - zug(2);
            if (abstand > 0) {
                System.out.println("Spieler 1 gewinnt die Runde.");
                a++;
            } else if (abstand < 0) {
                System.out.println("Spieler 2 gewinnt die Runde.");
                b++;
            } else {
                System.out.println("Unentschieden.");
            }
        }
        System.out.println("Endstand: " + a + " zu " + b);
    }
}
