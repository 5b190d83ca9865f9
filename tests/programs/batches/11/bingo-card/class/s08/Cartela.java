import java.util.ArrayList;
import java.util.Random;
import java.util.Scanner;

public class Cartela {
    public static void main(String[] args) {
        Scanner teclado = new Scanner(System.in);
        Random sorte = new Random();
        int quantas = 0;
        while (quantas < 1 || quantas > 3) {
            System.out.print("Quantas cartelas (1-3)? ");
            quantas = teclado.nextInt();
        }
        for (int k = 1; k <= quantas; k++) {
            String[] linhas = {"", "", "", "", ""};
            for (int c = 0; c < 5; c++) {
                ArrayList<Integer> saco = new ArrayList<>();
                for (int n = 15 * c + 1; n <= 15 * (c + 1); n++) saco.add(n);
                for (int l = 0; l < 5; l++) {
                    if (l == 2 && c == 2) linhas[l] += " **";
                    else linhas[l] += String.format("%3d", saco.remove(sorte.nextInt(saco.size())));
                }
            }
            System.out.println("Cartela " + k);
            System.out.println("  B  I  N  G  O");
            for (String linha : linhas) System.out.println(linha);
        }
        System.out.println("Boa sorte!");
    }
}
