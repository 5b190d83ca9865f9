import java.security.SecureRandom;

class Die {
    private final SecureRandom source = new SecureRandom();

    int roll() {
        return Math.floorMod(source.nextInt(), 6) + 1;
    }
}
