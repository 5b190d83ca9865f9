import java.util.*;

public class Chain {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        List<String> list = new ArrayList<>();
        String prev = "apple";
        list.add(prev);
        int total = 0;
        boolean done = false;
        while (!done) {
            System.out.print("Word after " + prev + ": ");
            String w = sc.nextLine();
            String start = w.substring(0, 3);
            char need = prev.charAt(prev.length() - 1);
            if (w.equals("stop")) {
                done = true;
            } else if (start.length() < 3) {
                System.out.println("Too short.");
            } else if (start.charAt(0) != need) {
                System.out.println("It must start with " + need + ".");
            } else if (list.indexOf(w) >= 0) {
                System.out.println("Already used.");
            } else {
                list.add(w);
                prev = w;
                total += w.length();
                System.out.println("Points: " + total);
            }
        }
        System.out.println("Chain length: " + list.size());
    }
}
