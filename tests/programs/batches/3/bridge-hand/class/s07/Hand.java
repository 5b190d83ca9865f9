public class Hand {
    public static void main(String[] args) {
        int size = Integer.parseInt(args[0]);
        if (size > 13 || size < 1) {
            System.out.println("Hand size must be 1 to 13.");
        } else {
            String[] suit = "Hearts Spades Clubs Diamonds".split(" ");
            String[] face = {"Jack", "Queen", "King", "Ace"};
            boolean[][] taken = new boolean[4][15];
            int pts = 0;
            while (size > 0) {
                int s = (int) (Math.random() * 4), r = 2 + (int) (Math.random() * 13);
                if (taken[s][r]) continue;
                taken[s][r] = true;
                size--;
                if (r > 10) pts += r - 10;
                System.out.println((r > 10 ? face[r - 11] : "" + r) + " of " + suit[s]);
            }
            System.out.println("Points: " + pts);
        }
    }
}
