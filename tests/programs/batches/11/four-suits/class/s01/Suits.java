import java.util.Scanner;

public class Suits {
    public static void main(String[] args) {
        String[] suits = {"Spades", "Hearts", "Diamonds", "Clubs"};
        String[] ranks = {"Ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King"};
        Scanner input = new Scanner(System.in);
        int wanted;
        do {
            System.out.print("How many suits (1-4)? ");
            wanted = input.nextInt();
        } while (wanted < 1 || wanted > 4);
        boolean[] found = new boolean[4];
        int have = 0;
        int picks = 0;
        while (have < wanted) {
            int card = (int) (Math.random() * 52);
            picks++;
            System.out.println(ranks[card % 13] + " of " + suits[card / 13]);
            if (!found[card / 13]) {
                found[card / 13] = true;
                have++;
                System.out.println("New suit! You have " + have + ".");
            }
        }
        System.out.println("Number of picks: " + picks);
    }
}
