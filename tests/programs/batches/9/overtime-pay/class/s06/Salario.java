import java.util.*;

public class Salario {
    static Scanner entrada = new Scanner(System.in);

    static int ler(String texto, int minimo, int maximo) {
        while (true) {
            System.out.print(texto);
            int valor = entrada.nextInt();
            if (valor >= minimo && valor <= maximo) return valor;
        }
    }

    public static void main(String[] args) {
        int pagos = 0, opcao;
        double soma = 0;
        do {
            System.out.println("1) Pagar um trabalhador  2) Ver totais  3) Sair");
            System.out.print("Escolha: ");
            opcao = entrada.nextInt();
            switch (opcao) {
                case 1 -> {
                    int horas = ler("Horas: ", 0, 80);
                    double taxa = ler("Valor por hora: ", 1, Integer.MAX_VALUE);
                    double salario = horas * taxa;
                    if (horas > 40) salario += (horas - 40) * taxa / 2;
                    System.out.printf("Pagamento: $%.2f%n", salario);
                    pagos++;
                    soma += salario;
                }
                case 2 -> System.out.printf("Trabalhadores pagos: %d%nTotal pago: $%.2f%n", pagos, soma);
                case 3 -> System.out.println("Adeus.");
                default -> System.out.println("Essa escolha nao existe.");
            }
        } while (opcao != 3);
    }
}
