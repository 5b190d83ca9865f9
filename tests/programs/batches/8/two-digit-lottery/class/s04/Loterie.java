import java.util.*;

public class Loterie {
    public static void main(String[] args) {
        Scanner clavier = new Scanner(System.in);
        Random hasard = new Random();
        int argent = 6;
        do {
            System.out.print("Votre nombre (10-99, 0 pour finir) : ");
            int billet = clavier.nextInt();
            if (billet == 0) break;
            if (billet > 99 || billet < 10) {
                System.out.println("Billet invalide.");
                continue;
            }
            int tirage = hasard.nextInt(10, 100);
            System.out.println("Le tirage est " + tirage);
            String b = "" + billet, t = "" + tirage;
            argent -= 2;
            if (b.equals(t)) {
                System.out.println("Gros lot ! Vous gagnez 50 $.");
                argent += 50;
            } else if (b.charAt(0) == t.charAt(1) && b.charAt(1) == t.charAt(0)) {
                System.out.println("Ordre inverse ! Vous gagnez 20 $.");
                argent += 20;
            } else if (t.indexOf(b.charAt(0)) >= 0 || t.indexOf(b.charAt(1)) >= 0) {
                System.out.println("Un chiffre. Vous gagnez 3 $.");
                argent += 3;
            } else {
                System.out.println("Perdu.");
            }
            System.out.println("Argent : " + argent + " $");
        } while (argent >= 2);
        System.out.println("Vous partez avec " + argent + " $.");
    }
}
