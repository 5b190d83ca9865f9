import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        char[] c = {'A', 'A', 'B', 'B', 'C', 'C'};
        for (int i = 5; i > 0; i--) {
            int j = (int) (Math.random() * i);
            char temp = c[i];
            c[i] = c[j];
            c[j] = temp;
        }
        char[] face = "******".toCharArray();
        int turns = 0;
        while (new String(face).contains("*")) {
            System.out.print("Cards:");
            for (char f : face) System.out.print(" " + f);
            System.out.print("\nFirst card: ");
            int p = in.nextInt() - 1;
            System.out.print("Second card: ");
            int q = in.nextInt() - 1;
            boolean inside = Math.min(p, q) >= 0 && Math.max(p, q) < 6;
            if (inside && p != q && face[p] == '*' && face[q] == '*') {
                turns++;
                System.out.println("You turned " + c[p] + " and " + c[q]);
                if (c[p] == c[q]) {
                    face[p] = c[p];
                    face[q] = c[q];
                    System.out.println("Match!");
                } else {
                    System.out.println("No match.");
                }
            } else {
                System.out.println("Bad pick.");
            }
        }
        System.out.println("All pairs found in " + turns + " turns.");
    }
}
