public class Histogram {
    public static void main(String[] args) {
        int rolls = Integer.parseInt(args[0]);
        if (rolls >= 1) {
            int[] f = new int[11];
            for (int i = 1; i <= rolls; i++) {
                int a = (int) (Math.random() * 6);
                int b = (int) (Math.random() * 6);
                f[a + b]++;
            }
            int max = 0, where = 0;
            for (int i = 0; i < 11; i++) {
                System.out.print((i + 2) + ": (" + f[i] + ") ");
                for (int j = 0; j < f[i]; j++) System.out.print("*");
                System.out.println();
                if (f[i] >= max) {
                    max = f[i];
                    where = i + 2;
                }
            }
            System.out.println("Most common: " + where);
        } else {
            System.out.println("Need at least one roll.");
        }
    }
}
