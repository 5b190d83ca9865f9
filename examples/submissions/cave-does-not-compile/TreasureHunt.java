public class TreasureHunt {
    public static void main(String[] args) {
        java.util.Scanner keys = new java.util.Scanner(System.in);
        int chestX = Math.random() * 9 - 4;
        int chestY = (int) (Math.random() * 9) - 4;
        int x = 0;
        int y = 0;

        System.out.println("Welcome to treasure hunt!");
        System.out.println("Treasure coordinates randomly generated...");
        while (Math.abs(x) <= 5 && Math.abs(y) <= 5) {
            if (x == chestX && y == chestY) {
                System.out.println("Treasure found!");
                return;
            }
            System.out.println("Manhattan distance to chest: " + (Math.abs(chestX - x) + Math.abs(chestY - y)));
            System.out.print("Enter direction (U, D, L, R): ");
            String key = keys.next();
            if (key.equals("U")) y++;
            if (key.equals("D")) y--;
            if (key.equals("L")) x--;
            if (key.equals("R")) x++;
        }
        System.out.println("You reached the end of the cave... you lost!");
    }
}
