import javax.swing.JOptionPane;

public class TreasureHunt {
    public static void main(String[] args) {
        int cx = (int) (Math.random() * 9) - 4, cy = (int) (Math.random() * 9) - 4, x = 0, y = 0;
        System.out.println("Welcome to treasure hunt!");
        System.out.println("Treasure coordinates randomly generated...");
        while (x != cx || y != cy) {
            System.out.println("Manhattan distance to chest: " + (Math.abs(cx - x) + Math.abs(cy - y)));
            char m = JOptionPane.showInputDialog("Enter direction (U, D, L, R): ").charAt(0);
            if (m == 'U') y++; else if (m == 'D') y--; else if (m == 'L') x--; else if (m == 'R') x++;
            if (Math.abs(x) > 5 || Math.abs(y) > 5) { System.out.println("You reached the end of the cave... you lost!"); return; }
        }
        System.out.println("Treasure found!");
    }
}
