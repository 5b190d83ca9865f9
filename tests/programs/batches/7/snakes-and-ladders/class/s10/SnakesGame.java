import java.util.*;

public class SnakesGame {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        System.out.print("Enter your name: ");
        String name = sc.nextLine();
        System.out.println("Good luck, " + name + "!");
        List<Integer> faces = Arrays.asList(1, 2, 3, 4, 5, 6);
        List<Integer> history = new ArrayList<>();
        int pos = 0;
        do {
            System.out.print("Roll or quit (r/q)? ");
            String cmd = sc.nextLine();
            if (cmd.equals("q")) {
                System.out.println("You gave up on square " + pos + ".");
                return;
            } else if (cmd.equals("r")) {
                Collections.shuffle(faces);
                int roll = faces.get(0);
                history.add(roll);
                System.out.println("You rolled " + roll + ".");
                int next = pos + roll;
                if (next > 20) { System.out.println("Too far!"); }
                else if (next == 3) { System.out.println("Ladder!"); pos = 11; }
                else if (next == 8) { System.out.println("Ladder!"); pos = 15; }
                else if (next == 13) { System.out.println("Snake!"); pos = 5; }
                else if (next == 18) { System.out.println("Snake!"); pos = 9; }
                else { pos = next; }
                System.out.println("You are on square " + pos + ".");
            } else {
                System.out.println("I did not understand that.");
            }
        } while (pos != 20);
        System.out.println("You won in " + history.size() + " rolls.");
    }
}
