package hw4.model;

public class Cave {
    private final int chestX = (int) (new java.util.Random().nextFloat() * 9) - 4;
    private final int chestY = (int) (new java.util.Random().nextDouble() * 9) - 4;
    private int x, y;

    public int distance() { return Math.abs(chestX - x) + Math.abs(chestY - y); }

    public boolean inside() { return Math.abs(x) <= 5 && Math.abs(y) <= 5; }

    public void move(char c) {
        if (c == 'U') y++;
        if (c == 'D') y--;
        if (c == 'L') x--;
        if (c == 'R') x++;
    }
}
