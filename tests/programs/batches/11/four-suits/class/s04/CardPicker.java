import java.util.*;

public class CardPicker {
    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        Random rand = new Random(52);
        String[] values = "Ace,2,3,4,5,6,7,8,9,10,Jack,Queen,King".split(",");
        String[] suits = "Clubs,Diamonds,Hearts,Spades".split(",");
        int goal = -1;
        while (goal < 1 || goal > 4) {
            System.out.println("Enter the number of suits to find (1-4):");
            goal = scan.nextInt();
        }
        ArrayList<String> found = new ArrayList<>();
        int tries = 0;
        while (found.size() < goal) {
            String suit = suits[rand.nextInt(4)];
            String value = values[rand.nextInt(13)];
            System.out.println("Picked: " + value + " of " + suit);
            tries++;
            if (!found.contains(suit)) {
                found.add(suit);
                System.out.println("That suit is new, which makes " + found.size());
            }
        }
        System.out.println("It took " + tries + " picks");
    }
}
