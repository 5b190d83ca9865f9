public class Course {
    public static void main(String[] args) {
        int tortue = 0, lievre = 0;
        for (int tour = 1; tortue < 20 && lievre < 20; tour++) {
            tortue += Math.random() < 0.5 ? 1 : 2;
            double hasard = Math.random();
            if (hasard < 0.2) lievre += 5;
            else if (hasard < 0.5) lievre += 2;
            System.out.println("Tour " + tour + " : la tortue est en " + tortue + ", le lievre en " + lievre);
        }
        if (lievre < 20) System.out.println("La tortue gagne !");
        else if (tortue < 20) System.out.println("Le lievre gagne !");
        else System.out.println("Match nul !");
    }
}
