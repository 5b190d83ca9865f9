import java.util.*;

public class MouseIsland {
    public static void main(String[] args) {
        List<String> deck = new ArrayList<>(List.of("U", "D", "L", "R"));
        Set<String> bridges = Set.of("[0,7]", "[7,7]", "[7,0]", "[7,-7]", "[0,-7]", "[-7,-7]", "[-7,0]", "[-7,7]");
        System.out.println("Welcome to Mouse Island!");
        int n = Integer.parseInt(System.console().readLine("Maximum number of steps: "));
        int x = 0, y = 0, used = 0;
        String fate = "is stuck on the island";
        while (used < n && fate.startsWith("is")) {
            Collections.shuffle(deck);
            String card = deck.get(3);
            if (card.equals("U")) y++;
            else if (card.equals("D")) y--;
            else if (card.equals("L")) x--;
            else x++;
            used++;
            String place = "[" + x + "," + y + "]";
            System.out.println("Step " + used + ": " + card + " " + place);
            if (bridges.contains(place)) fate = "escaped over a bridge";
            if (x < -7 || 7 < x || y < -7 || 7 < y) fate = "fell into the water";
        }
        System.out.println("The mouse " + fate + " after " + used + " steps.");
    }
}
