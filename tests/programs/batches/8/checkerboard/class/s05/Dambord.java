import java.util.Scanner;

public class Dambord {
    public static void main(String[] args) {
        Scanner invoer = new Scanner(System.in);
        String[] vragen = {"Vakken per zijde (2-8): ", "Grootte van een vak (1-4): "};
        int[] min = {2, 1}, max = {8, 4}, antwoord = new int[2];
        int v = 0;
        while (v < 2) {
            System.out.print(vragen[v]);
            antwoord[v] = invoer.nextInt();
            if (antwoord[v] < min[v] || antwoord[v] > max[v]) System.out.println("Buiten bereik.");
            else v++;
        }
        int n = antwoord[0], g = antwoord[1];
        String[] vak = {"#".repeat(g), ".".repeat(g)};
        for (int regel = 0; regel < n * g; regel++) {
            for (int k = 0; k < n; k++) System.out.print(vak[(regel / g + k) % 2]);
            System.out.println();
        }
        System.out.println("Donkere vakken: " + (n * n - n * n / 2));
    }
}
