import java.util.Scanner;

public class ThreeDice {
    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        int[] v = new int[3];
        for (int i = 0; i < v.length; i++) v[i] = (int) (Math.random() * 6 + 1);
        System.out.println("Rolled: " + v[0] + ", " + v[1] + ", " + v[2]);
        for (int k = 1; k <= 2; k++) {
            System.out.print("Die to change (0 = none): ");
            int p = s.nextInt();
            while (p < 0 || p > 3) {
                System.out.println("Bad die number.");
                System.out.print("Die to change (0 = none): ");
                p = s.nextInt();
            }
            if (p == 0) break;
            v[p - 1] = (int) (Math.random() * 6 + 1);
            System.out.println("Rolled: " + v[0] + ", " + v[1] + ", " + v[2]);
        }
        int score = v[0] + v[1] + v[2];
        String result = "No luck, nothing matches";
        if (v[0] == v[1] || v[1] == v[2] || v[0] == v[2]) {
            result = "One pair";
            score += 5;
        }
        if (v[0] == v[1] && v[1] == v[2]) {
            result = "Triple";
            score += 20;
        }
        System.out.println(result);
        System.out.println("Score = " + score);
    }
}
