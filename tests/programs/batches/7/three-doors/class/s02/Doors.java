import java.util.*;

public class Doors {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Random rand = new Random();
        String[] prizes = {"car", "goat", "goat"};
        Collections.shuffle(Arrays.asList(prizes));
        int mine;
        do {
            System.out.print("Pick a door (1-3): ");
            mine = Integer.parseInt(in.nextLine().trim()) - 1;
        } while (mine < 0 || mine > 2);
        int host;
        do {
            host = rand.nextInt(3);
        } while (host == mine || prizes[host].equals("car"));
        System.out.println("Door " + (host + 1) + " has a goat.");
        String reply;
        do {
            System.out.print("Switch (y/n)? ");
            reply = in.nextLine();
        } while (!reply.equals("y") && !reply.equals("n"));
        if (reply.equals("y")) {
            mine = 3 - mine - host;
        }
        for (int i = 0; i < 3; i++) {
            if (prizes[i].equals("car")) {
                System.out.println("The car was behind door " + (i + 1) + ".");
            }
        }
        System.out.println(prizes[mine].equals("car") ? "You win!" : "You lose.");
    }
}
