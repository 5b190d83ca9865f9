import java.util.Random;
import java.util.Scanner;

public class Tragaperras {
    public static void main(String[] args) {
        String[] figuras = {"CEREZA", "LIMON", "CAMPANA", "ESTRELLA", "SIETE"};
        Scanner teclado = new Scanner(System.in);
        Random azar = new Random();
        long saldo = 100;
        while (saldo > 0) {
            System.out.println("Saldo: " + saldo);
            long apuesta;
            while (true) {
                System.out.print("Apuesta (0 para salir): ");
                apuesta = teclado.nextLong();
                if (apuesta >= 0 && apuesta <= saldo) break;
                System.out.println("Apuesta no valida.");
            }
            if (apuesta == 0) {
                System.out.println("Te vas con " + saldo + " monedas.");
                return;
            }
            int a = azar.nextInt(5), b = azar.nextInt(5), c = azar.nextInt(5);
            System.out.println(figuras[a] + " | " + figuras[b] + " | " + figuras[c]);
            if (a != b && b != c && a != c) {
                saldo -= apuesta;
                System.out.println("Nada. Pierdes " + apuesta + ".");
            } else if (a == b && b == c) {
                saldo += 10 * apuesta;
                System.out.println("Premio gordo! Ganas " + 10 * apuesta + ".");
            } else {
                saldo += apuesta;
                System.out.println("Pareja! Ganas " + apuesta + ".");
            }
        }
        System.out.println("No te quedan monedas.");
    }
}
