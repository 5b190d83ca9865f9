import java.util.*;

public class ShutTheBox {
    static boolean tryMove(TreeSet<Integer> open, String line, int target) {
        TreeSet<Integer> rest = new TreeSet<>(open);
        Scanner parts = new Scanner(line);
        while (parts.hasNextInt()) {
            int t = parts.nextInt();
            if (!rest.remove(t)) return false;
            target -= t;
        }
        if (target != 0) return false;
        open.retainAll(rest);
        return true;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Random dice = new Random();
        TreeSet<Integer> open = new TreeSet<>();
        for (int i = 1; i <= 9; i++) open.add(i);
        while (!open.isEmpty()) {
            int sum = 0;
            System.out.print("Open:");
            for (int t : open) {
                System.out.print(" " + t);
                sum += t;
            }
            System.out.println();
            int a = dice.nextInt(6) + 1, b = dice.nextInt(6) + 1;
            System.out.println("You rolled " + a + " and " + b);
            while (true) {
                System.out.print("Tiles to shut (0 to stop): ");
                String line = in.nextLine().trim();
                if (line.equals("0")) {
                    System.out.println("Penalty: " + sum);
                    return;
                }
                if (tryMove(open, line, a + b)) break;
                System.out.println("Not allowed.");
            }
        }
        System.out.println("You shut the box!");
    }
}
