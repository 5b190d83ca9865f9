import java.util.*;

public class BingoCards {
    static int[][] makeCard() {
        int[][] card = new int[5][5];
        for (int c = 0; c < 5; c++) {
            List<Integer> pool = new ArrayList<>();
            for (int v = 1; v <= 15; v++) pool.add(c * 15 + v);
            Collections.shuffle(pool);
            for (int r = 0; r < 5; r++) card[r][c] = pool.get(r);
        }
        card[2][2] = 0;
        return card;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int howMany = 0;
        while (howMany < 1 || howMany > 3) {
            System.out.print("Cards to print, 1 to 3: ");
            howMany = sc.nextInt();
        }
        int[][] card = makeCard();
        for (int i = 1; i <= howMany; i++) {
            System.out.println("Bingo card #" + i);
            System.out.println("  B  I  N  G  O");
            for (int[] row : card) {
                for (int v : row) System.out.printf("%3s", v == 0 ? "**" : "" + v);
                System.out.println();
            }
        }
        System.out.println("Enjoy the game!");
    }
}
