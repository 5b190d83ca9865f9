import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;

public class Pedido {
    static double precio(String plato) {
        switch (plato.toLowerCase()) {
            case "burger": return 6.50;
            case "veggie wrap": return 5.75;
            case "hot dog": return 4.00;
            case "fries": return 2.95;
            case "salad": return 7.20;
            case "lemonade": return 1.85;
            default: return 0;
        }
    }

    public static void main(String[] args) throws IOException {
        BufferedReader lector = new BufferedReader(new InputStreamReader(System.in));
        double cuenta = 0;
        while (true) {
            System.out.print("Plato: ");
            String plato = lector.readLine();
            if (plato == null) {
                break;
            }
            if (precio(plato) > 0) {
                cuenta += precio(plato);
                System.out.printf("Su cuenta es de $%.2f%n", cuenta);
            }
        }
        System.out.println();
    }
}
