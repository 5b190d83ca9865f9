import java.util.*;

public class Box {
    public static void main(String[] args) {
        Scanner kb = new Scanner(System.in);
        Random gen = new Random();
        List<Integer> up = new ArrayList<>();
        for (int i = 1; i < 10; i++) up.add(i);
        System.out.println("Let's play Shut the Box.");
        game:
        while (!up.isEmpty()) {
            System.out.println("Tiles up: " + up);
            int first = 1 + gen.nextInt(6);
            int second = 1 + gen.nextInt(6);
            System.out.println("Your throw: " + first + " and " + second);
            while (true) {
                System.out.print("Flip which tiles (0 ends the game)? ");
                String answer = kb.nextLine().trim();
                if (answer.equals("0")) break game;
                List<Integer> picks = new ArrayList<>();
                int total = 0;
                Scanner s = new Scanner(answer);
                while (s.hasNextInt()) picks.add(s.nextInt());
                for (int p : picks) total += p;
                if (total == first + second && up.containsAll(picks) && new HashSet<>(picks).size() == picks.size()) {
                    up.removeAll(picks);
                    break;
                }
                System.out.println("Illegal move.");
            }
        }
        if (up.isEmpty()) {
            System.out.println("The box is shut. You win!");
        } else {
            int points = 0;
            for (int i = 1; i < up.size(); i++) points += up.get(i);
            System.out.println("Penalty points: " + points);
        }
    }
}
