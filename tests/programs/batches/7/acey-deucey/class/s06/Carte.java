import java.util.*;

public class Carte {
    public static void main(String[] args) {
        Scanner tastiera = new Scanner(System.in);
        Random caso = new Random();
        List<String> ordine = List.of("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A");
        int soldi = 20;
        for (int mano = 1; mano <= 4; mano++) {
            List<String> mazzo = new ArrayList<>(ordine);
            int a = ordine.indexOf(mazzo.remove(caso.nextInt(mazzo.size())));
            int b = ordine.indexOf(mazzo.remove(caso.nextInt(mazzo.size())));
            int bassa = Math.min(a, b), alta = Math.max(a, b);
            System.out.println("Carte: " + ordine.get(bassa) + " e " + ordine.get(alta));
            int puntata;
            do {
                System.out.print("Puntata: ");
                puntata = tastiera.nextInt();
            } while (puntata < 0 || puntata > soldi);
            String terza = mazzo.get(caso.nextInt(mazzo.size()));
            System.out.println("Terza carta: " + terza);
            int c = ordine.indexOf(terza);
            if (c < bassa || c > alta) {
                System.out.println("Hai perso.");
                soldi -= puntata;
            } else {
                System.out.println("Hai vinto!");
                soldi += puntata;
            }
            System.out.println("Soldi: $" + soldi);
            if (soldi == 0) break;
        }
        System.out.println("Fine del gioco.");
    }
}
