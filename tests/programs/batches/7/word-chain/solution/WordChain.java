import java.util.ArrayList;
import java.util.Scanner;

public class WordChain {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        ArrayList<String> chain = new ArrayList<>();
        chain.add("apple");
        int points = 0;
        while (true) {
            String last = chain.get(chain.size() - 1);
            char due = last.charAt(last.length() - 1);
            System.out.print("Word after " + last + ": ");
            String word = in.nextLine();
            if (word.equals("stop")) {
                break;
            } else if (word.length() < 3) {
                System.out.println("Too short.");
            } else if (word.charAt(0) != due) {
                System.out.println("It must start with " + due + ".");
            } else if (chain.contains(word)) {
                System.out.println("Already used.");
            } else {
                chain.add(word);
                points += word.length();
                System.out.println("Points: " + points);
            }
        }
        System.out.println("Chain length: " + chain.size());
    }
}
