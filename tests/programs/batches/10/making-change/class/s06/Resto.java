import java.util.Scanner;

public class Resto {
    public static void main(String[] args) {
        Scanner tastiera = new Scanner(System.in);
        int prezzo, pagato;
        do {
            System.out.print("Prezzo in centesimi: ");
            prezzo = tastiera.nextInt();
        } while (prezzo <= 0);
        do {
            System.out.print("Pagato in centesimi: ");
            pagato = tastiera.nextInt();
            if (pagato < prezzo) System.out.println("Non basta.");
        } while (pagato < prezzo);
        int resto = pagato - prezzo;
        if (resto == 0) {
            System.out.println("Nessun resto.");
        } else {
            System.out.printf("Resto: $%d.%02d%n", resto / 100, resto % 100);
            int[] valori = {25, 10, 5, 1};
            String[] nomi = {"Monete da venticinque", "Monete da dieci", "Monete da cinque", "Monete da uno"};
            int monete = 0;
            for (int i = 0; i < 4; i++) {
                int n = resto / valori[i];
                if (n > 0) System.out.println(nomi[i] + ": " + n);
                monete += n;
                resto -= n * valori[i];
            }
            System.out.println("Totale monete: " + monete);
        }
    }
}
