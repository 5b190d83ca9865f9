import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        Random r = new Random();
        ArrayList<Integer> tiles = new ArrayList<>(List.of(1, 2, 3, 4, 5, 6, 7, 8, 9));
        while (tiles.size() > 0) {
            String row = "Open:";
            for (int t : tiles) row += " " + t;
            System.out.println(row);
            int die1 = r.nextInt(5) + 1;
            int die2 = r.nextInt(5) + 1;
            System.out.println("You rolled " + die1 + " and " + die2);
            boolean moved = false;
            while (!moved) {
                System.out.print("Tiles to shut (0 to stop): ");
                String line = sc.nextLine().trim();
                if (line.equals("0")) {
                    int penalty = 0;
                    for (int t : tiles) penalty += t;
                    System.out.println("Penalty: " + penalty);
                    return;
                }
                ArrayList<Integer> copy = new ArrayList<>(tiles);
                boolean good = true;
                int sum = 0;
                Scanner words = new Scanner(line);
                while (words.hasNextInt()) {
                    Integer t = words.nextInt();
                    sum += t;
                    if (!copy.remove(t)) good = false;
                }
                if (good && sum == die1 + die2) {
                    tiles = copy;
                    moved = true;
                } else {
                    System.out.println("Not allowed.");
                }
            }
        }
        System.out.println("You shut the box!");
    }
}
