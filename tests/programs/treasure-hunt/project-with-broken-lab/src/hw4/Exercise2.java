package hw4;

public class Exercise2 {
    public static void main(String[] args) {
        int total = "seven"
        System.out.println(total);
    }
}
