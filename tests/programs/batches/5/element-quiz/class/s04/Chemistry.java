import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Scanner;

public class Chemistry {
    public static void main(String[] args) {
        List<String> cards = Arrays.asList("Hydrogen H", "Helium He", "Carbon C", "Sodium Na",
                "Potassium K", "Iron Fe", "Silver Ag", "Gold Au");
        Collections.shuffle(cards);
        Scanner input = new Scanner(System.in);
        int right = 0;
        System.out.println("Welcome to the chemistry quiz!");
        for (int q = 1; q <= 5; q++) {
            String[] card = cards.get(q - 1).split(" ");
            System.out.println("Question " + q + ": what is the symbol of " + card[0] + "?");
            if (input.nextLine().trim().equals(card[1])) {
                right++;
                System.out.println("Well done.");
            } else {
                System.out.println("Sorry, it is " + card[1]);
            }
        }
        System.out.println("You got " + right + " out of 5.");
    }
}
