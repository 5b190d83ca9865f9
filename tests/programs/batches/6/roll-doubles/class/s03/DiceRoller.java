public class DiceRoller {
    static int roll() {
        return (int) (Math.random() * 6) + 1;
    }

    public static void main(String[] args) {
        System.out.println("HERE COME THE DICE!");
        System.out.println();
        int tries = 0;
        int red, blue;
        do {
            red = roll();
            blue = roll();
            tries++;
            System.out.println("Try #" + tries + ": red die " + red + ", blue die " + blue);
        } while (red != blue);
        System.out.println("They match! That took " + tries + (tries == 1 ? " try." : " tries."));
    }
}
