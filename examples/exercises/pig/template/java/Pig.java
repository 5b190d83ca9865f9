public class Pig {
    public static void main(String[] args) {
        // Write your game here.
    }
}
