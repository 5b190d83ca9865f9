import java.util.Scanner;

public class Translator {
    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        int total = 0;
        System.out.println("English to Pig Latin");
        System.out.print("Enter a word (quit to end): ");
        String w = scan.next();
        while (!w.equals("quit")) {
            total++;
            if (!w.matches("[A-Za-z]*")) {
                System.out.println("Please use letters and nothing else.");
            } else {
                w = w.toLowerCase();
                String front = w.split("[aeiou]", -1)[0];
                String ending = front.isEmpty() ? "way" : "ay";
                System.out.println("That becomes " + w.substring(front.length()) + front + ending);
            }
            System.out.print("Enter a word (quit to end): ");
            w = scan.next();
        }
        System.out.println("I translated " + total + " words.");
    }
}
