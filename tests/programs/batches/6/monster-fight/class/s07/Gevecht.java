import java.util.Random;
import java.util.Scanner;

public class Gevecht {
    public static void main(String[] args) {
        Scanner invoer = new Scanner(System.in);
        Random toeval = new Random();
        int speler = 30, monster = 25;
        String einde = "";
        while (einde.isEmpty()) {
            System.out.println("Jij: " + speler + " LP, Monster: " + monster + " LP");
            String keuze;
            while (true) {
                System.out.print("1) Aanvallen 2) Genezen 3) Vluchten: ");
                keuze = invoer.nextLine().trim();
                if (keuze.equals("1") || keuze.equals("2") || keuze.equals("3")) break;
                System.out.println("Ongeldige keuze.");
            }
            if (keuze.equals("1")) {
                int schade = toeval.nextInt(3, 9);
                monster -= schade;
                System.out.println("Je raakt het monster voor " + schade + ".");
                if (monster <= 0) einde = "Je wint!";
            } else if (keuze.equals("2")) {
                int herstel = toeval.nextInt(4, 10);
                speler = speler + herstel > 30 ? 30 : speler + herstel;
                System.out.println("Je geneest voor " + herstel + ".");
            } else {
                einde = "Je rent weg.";
            }
            if (einde.isEmpty()) {
                int schade = toeval.nextInt(2, 8);
                speler -= schade;
                System.out.println("Het monster raakt jou voor " + schade + ".");
                if (speler <= 0) einde = "Je verliest!";
            }
        }
        System.out.println(einde);
    }
}
