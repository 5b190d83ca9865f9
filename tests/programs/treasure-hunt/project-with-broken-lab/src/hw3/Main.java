package hw3;

public class Main {
    public static void main(String[] args) {
        System.out.println("The distance from Paris to Rome is " + 1106 + " km");
    }
}
