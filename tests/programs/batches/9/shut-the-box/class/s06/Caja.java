import java.util.Scanner;

public class Caja {
    public static void main(String[] args) {
        Scanner teclado = new Scanner(System.in);
        boolean[] cerrada = new boolean[10];
        int resto = 45;
        while (resto > 0) {
            System.out.print("Fichas abiertas:");
            for (int i = 1; i <= 9; i++) if (!cerrada[i]) System.out.print(" " + i);
            System.out.println();
            int a = (int) (Math.random() * 6) + 1;
            int b = (int) (Math.random() * 6) + 1;
            System.out.println("Has sacado " + a + " y " + b);
            boolean vale;
            do {
                System.out.print("Fichas que cierras (0 para terminar): ");
                String linea = teclado.nextLine().trim();
                if (linea.equals("0")) {
                    System.out.println("Puntos de castigo: " + resto);
                    return;
                }
                boolean[] prueba = cerrada.clone();
                int suma = 0;
                vale = true;
                Scanner trozos = new Scanner(linea);
                while (trozos.hasNextInt()) {
                    int f = trozos.nextInt();
                    if (f < 1 || f > 9 || prueba[f]) vale = false;
                    else prueba[f] = true;
                    suma += f;
                }
                vale = vale && suma == a + b;
                if (vale) cerrada = prueba;
                else System.out.println("Jugada no permitida.");
            } while (!vale);
            resto -= a + b;
        }
        System.out.println("Has cerrado la caja!");
    }
}
