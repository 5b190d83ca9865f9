import java.util.Random;

public class Spieler {
    public static void main(String[] args) {
        int geld = Integer.parseInt(args[0]);
        int ziel = Integer.parseInt(args[1]);
        Random zufall = new Random();
        int wetten = 0;
        while (true) {
            if (geld == 0) {
                System.out.println("Pleite nach " + wetten + " Wetten.");
                return;
            }
            if (geld == ziel) {
                System.out.println("Ziel erreicht nach " + wetten + " Wetten.");
                return;
            }
            wetten++;
            boolean gewonnen = (zufall.nextInt(6) + 1) % 2 == 0;
            geld += gewonnen ? 1 : -1;
            System.out.println("Wette " + wetten + ": " + (gewonnen ? "gewonnen" : "verloren") + ", Guthaben $" + geld);
        }
    }
}
