public class MouseIsland {
    public static void main(String[] args) {
        System.out.println("Welcome to Mouse Island!")
    }
}
