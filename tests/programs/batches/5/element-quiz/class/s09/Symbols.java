import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Scanner;

public class Symbols {
    public static void main(String[] args) {
        List<String> names = new ArrayList<>(List.of("Hydrogen", "Helium", "Carbon", "Sodium",
                "Potassium", "Iron", "Silver", "Gold"));
        List<String> symbols = new ArrayList<>(List.of("H", "He", "C", "Na", "K", "Fe", "Ag", "Au"));
        Random generator = new Random(8);
        Scanner keyboard = new Scanner(System.in);
        int points = 0;
        for (int n = 0; n < 5; n++) {
            int pick = generator.nextInt(names.size());
            String name = names.remove(pick);
            String symbol = symbols.remove(pick);
            System.out.print(name + " = ");
            if (keyboard.nextLine().equals(symbol)) {
                points++;
                System.out.println("Right.");
            } else {
                System.out.println("Not quite. The answer is " + symbol + ".");
            }
        }
        System.out.println("Points: " + points + " of 5");
    }
}
