import java.util.*;

public class Cadeia {
    public static void main(String[] args) {
        Scanner teclado = new Scanner(System.in);
        Set<String> usadas = new HashSet<>();
        String ultima = "apple";
        usadas.add(ultima);
        int pontos = 0;
        System.out.print("Palavra depois de " + ultima + ": ");
        String palavra = teclado.nextLine();
        while (!palavra.equals("stop")) {
            String letra = ultima.substring(ultima.length() - 1);
            if (palavra.length() <= 2) {
                System.out.println("Muito curta.");
            } else if (!palavra.startsWith(letra)) {
                System.out.println("A primeira letra deve ser " + letra + ".");
            } else if (usadas.add(palavra)) {
                pontos += palavra.length();
                ultima = palavra;
                System.out.println("Pontos: " + pontos);
            } else {
                System.out.println("Palavra repetida.");
            }
            System.out.print("Palavra depois de " + ultima + ": ");
            palavra = teclado.nextLine();
        }
        System.out.println("Tamanho da cadeia: " + usadas.size());
    }
}
