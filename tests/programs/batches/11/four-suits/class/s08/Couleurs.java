import java.util.Random;
import java.util.Scanner;

public class Couleurs {
    public static void main(String[] args) {
        String[] valeurs = {"As", "2", "3", "4", "5", "6", "7", "8", "9", "10", "Valet", "Dame", "Roi"};
        String[] couleurs = {"Trefle", "Carreau", "Coeur", "Pique"};
        Scanner clavier = new Scanner(System.in);
        Random hasard = new Random();
        int but = 0;
        while (!(but >= 1 && but <= 4)) {
            System.out.print("Combien de couleurs (1-4) ? ");
            but = clavier.nextInt();
        }
        int[] fois = new int[4];
        int tirages = 0;
        for (int vues = 0; vues < but; tirages++) {
            int v = hasard.nextInt(13);
            int c = hasard.nextInt(4);
            System.out.println(valeurs[v] + " de " + couleurs[c]);
            fois[c]++;
            if (fois[c] == 1) {
                vues++;
                System.out.println("Nouvelle couleur ! Vous en avez " + vues + ".");
            }
        }
        System.out.println("Nombre de tirages : " + tirages);
    }
}
