import java.util.Scanner;

public class Words {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int total = 0;
        System.out.print("Word (0 to stop): ");
        String w = sc.nextLine().toUpperCase();
        while (!w.equals("0")) {
            if (w.matches("[A-Z]+")) {
                int p = 0;
                for (int i = 0; i < w.length(); i++) {
                    switch (w.charAt(i)) {
                        case 'D': case 'G':
                            p += 2;
                            break;
                        case 'B': case 'C': case 'M': case 'P':
                            p += 3;
                            break;
                        case 'F': case 'H': case 'V': case 'W': case 'Y':
                            p += 4;
                            break;
                        case 'K':
                            p += 5;
                        case 'J': case 'X':
                            p += 8;
                            break;
                        case 'Q': case 'Z':
                            p += 10;
                            break;
                        default:
                            p += 1;
                    }
                }
                if (w.length() >= 7) {
                    System.out.println("Bonus!");
                    p += 50;
                }
                System.out.println(w + " scores " + p);
                total += p;
            } else {
                System.out.println("Letters only.");
            }
            System.out.print("Word (0 to stop): ");
            w = sc.nextLine().toUpperCase();
        }
        System.out.println("Total: " + total);
    }
}
