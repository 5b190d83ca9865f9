import java.util.*;

public class Gallows {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        String[] pool = {"apple", "banana", "cherry", "grape", "lemon", "melon"};
        String target = pool[new Random().nextInt(pool.length)];
        String guessed = "";
        int lives = 6;
        int hidden = target.length();
        while (lives >= 0 && hidden > 0) {
            String view = "";
            for (char c : target.toCharArray()) view += guessed.indexOf(c) >= 0 ? " " + c : " _";
            System.out.println("The word:" + view);
            System.out.println("You have " + lives + " lives");
            String t = "";
            while (t.length() != 1 || !Character.isLetter(t.charAt(0))) {
                System.out.print("Try a letter: ");
                t = in.nextLine();
            }
            if (guessed.contains(t)) {
                System.out.println("That is a repeat.");
                continue;
            }
            guessed += t;
            int count = target.length() - target.replace(t, "").length();
            hidden -= count;
            if (count > 0) {
                System.out.println("Right!");
            } else {
                System.out.println("Wrong!");
                lives--;
            }
        }
        if (hidden == 0) System.out.println("Victory! It was " + target);
        else System.out.println("Defeat. It was " + target);
    }
}
