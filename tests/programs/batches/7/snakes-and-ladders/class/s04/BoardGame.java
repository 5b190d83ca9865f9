import java.util.*;

public class BoardGame {
    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        Random dice = new Random();
        Map<Integer, Integer> ladders = Map.of(3, 11, 8, 15);
        Map<Integer, Integer> snakes = Map.of(13, 5, 18, 9);
        int place = 0;
        int turns = 0;
        boolean playing = true;
        while (playing) {
            System.out.print("Type r to roll or q to quit: ");
            String key = scan.nextLine();
            if (key.equals("r")) {
                int roll = dice.nextInt(6);
                turns++;
                System.out.println("The die shows " + roll);
                if (place + roll > 20) System.out.println("That goes past the end.");
                else place += roll;
                if (ladders.containsKey(place)) {
                    System.out.println("You climb a ladder.");
                    place = ladders.get(place);
                } else if (snakes.containsKey(place)) {
                    System.out.println("You slide down a snake.");
                    place = snakes.get(place);
                }
                System.out.println("Position: " + place);
                if (place == 20) {
                    System.out.println("Finished! Rolls needed: " + turns);
                    playing = false;
                }
            } else if (key.equals("q")) {
                System.out.println("You stopped at " + place);
                playing = false;
            }
        }
    }
}
