import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        String[] all = {"Gold:Au", "Silver:Ag", "Iron:Fe", "Potassium:K", "Sodium:Na", "Carbon:C", "Helium:He", "Hydrogen:H"};
        Scanner s = new Scanner(System.in);
        int score = 5;
        for (int i = 0; i < 5; i++) {
            int j = i + (int) (Math.random() * (all.length - i));
            String picked = all[j];
            all[j] = all[i];
            all[i] = picked;
            String name = picked.split(":")[0];
            String symbol = picked.split(":")[1];
            System.out.print("Symbol for " + name + "? ");
            if (!s.nextLine().equals(symbol)) {
                score--;
                System.out.println("Wrong, the symbol for " + name + " is " + symbol + ".");
            } else {
                System.out.println("Correct!");
            }
        }
        System.out.println("Score: " + score + "/5");
    }
}
