import java.util.LinkedList;
import java.util.Scanner;

public class WordGame {
    public static void main(String[] args) {
        Scanner kb = new Scanner(System.in);
        LinkedList<String> words = new LinkedList<>();
        words.add("apple");
        int score = 0;
        while (true) {
            String end = words.getLast();
            System.out.print(end + " -> ");
            String entry = kb.nextLine();
            if (entry.equals("stop")) break;
            if (entry.length() < 3) {
                System.out.println("Not enough letters!");
            } else if (!end.endsWith(entry.substring(0, 1))) {
                System.out.println("Wrong first letter, you need " + end.charAt(end.length() - 1));
            } else if (words.contains(entry)) {
                System.out.println("That word is taken!");
            } else {
                words.add(entry);
                score =+ entry.length();
                System.out.println("Total score: " + score);
            }
        }
        System.out.println("Number of words: " + words.size());
    }
}
