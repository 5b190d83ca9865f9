package hw4;

import hw4.model.Cave;
import java.util.Scanner;

public class App {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.println("Welcome to treasure hunt!");
        Cave cave = new Cave();
        System.out.println("Treasure coordinates randomly generated...");
        while (cave.distance() > 0 && cave.inside()) {
            System.out.println("Manhattan distance to chest: " + cave.distance());
            System.out.print("Enter direction (U, D, L, R): ");
            cave.move(in.next().charAt(0));
        }
        System.out.println(cave.inside() ? "Treasure found!" : "You reached the end of the cave... you lost!");
    }
}
