int x;
int y;

void main() {
    DoubleSupplier draw = Math::random;
    int cx = (int) (draw.getAsDouble() * 9) - 4;
    int cy = (int) (draw.getAsDouble() * 9) - 4;
    IO.println("Welcome to treasure hunt!");
    IO.println("Treasure coordinates randomly generated...");
    while (x != cx || y != cy) {
        IO.println("Manhattan distance to chest: " + (Math.abs(cx - x) + Math.abs(cy - y)));
        switch (IO.readln("Enter direction (U, D, L, R): ")) {
            case "U" -> y++;
            case "D" -> y--;
            case "L" -> x--;
            case "R" -> x++;
            default -> IO.println("?");
        }
        if (Math.abs(x) > 5 || Math.abs(y) > 5) {
            IO.println("You reached the end of the cave... you lost!");
            return;
        }
    }
    IO.println("Treasure found!");
}
