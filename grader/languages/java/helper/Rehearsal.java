package playgrade.host;

import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Scanner;

/** Goes through what a compiler or a host usually does, so that the JVM can archive the classes that it takes. */
public final class Rehearsal {
    private static final String PROGRAM = "import java.util.*; import java.io.*; import java.util.Scanner;"
            + " /** A comment. */ public class Main {"
            + " enum Side { LEFT, RIGHT } static final int EDGE = 5; static Random random = new Random();"
            + " static boolean near(int[][] grid, int x) { return grid[x][0] < EDGE && !(x == -1 || x > 2L); }"
            + " public static void main(String[] args) throws IOException { Scanner in = new Scanner(System.in);"
            + " int[] place = {0, (int) (Math.random() * 9)}; List<String> all = new ArrayList<>();"
            + " do { String word = in.next(); all.add(word); for (String each : all) { place[0]++; }"
            + " switch (word) { case \"U\": place[1] -= 1; break; default: continue; }"
            + " switch (Side.values()[0]) { case LEFT: System.out.printf(\"%d\", place[0]); }"
            + " try { Thread.sleep(1000); } catch (InterruptedException e) { return; } all.forEach(w -> w.trim());"
            + " System.out.println(word.equals(\"D\") ? \"a\" : word.charAt(0) + \" \" + Math.abs(place[0]));"
            + " } while (near(new int[2][2], 1)); } }";

    public static void main(String[] args) throws IOException, InterruptedException {
        if (args[0].equals("Compiler")) {
            String good = encode("Main") + "\t" + encode(PROGRAM);
            String bad = encode("Main") + "\t" + encode(PROGRAM.replace("all.add", "all.ad"));
            new Compiler().serve(wire("java.base\t" + good, "java.base\t" + bad, "\t" + good));
        } else {
            String game = "1 1 0 0 0 -1 100000 10000 100000 1000 0;AAAAAAAA4D8=;" + encode("1\n2 U\nD\n") + ";;";
            Host.serve(wire(encode(Player.class.getName()) + "\tthreads", "play\t" + game + "\t" + game));
        }
    }

    private static Wire wire(String... requests) throws IOException {
        byte[] conversation = Wire.utf8("marker\n" + String.join("\n", requests) + "\n");
        return new Wire(new ByteArrayInputStream(conversation), OutputStream.nullOutputStream());
    }

    private static String encode(String text) {
        return Base64.getEncoder().encodeToString(Wire.utf8(text));
    }

    static final class Player {
        public static void main(String[] args) throws IOException, InterruptedException {
            List<Integer> numbers = new ArrayList<>(List.of(new QuickScanner(System.in).nextInt(), new Dice().nextInt(4)));
            Scanner in = new Scanner(System.in);
            numbers.add(in.nextInt());
            Dice.shuffle(numbers);
            numbers.sort((first, second) -> first - second);
            System.out.printf("%d %s %c %.1f%n", Collections.max(numbers), in.nextLine().toUpperCase(), 'x', Dice.random());
            System.out.println(new BufferedReader(new InputStreamReader(System.in)).readLine().matches("[UD]"));
            System.out.println(new HashMap<>(Collections.singletonMap(1, numbers.stream().mapToInt(n -> n).sum())));
            System.out.println(Formats.format("%.2f", new Object[] {0.5}) + String.format("%.2f", 0.5));
            Watch.leave(null, Watch.enter("move", true, new Object[] {new int[2]}));
            Watchdog.cpuNanos(Watchdog.threadsInPlay());
            Waits.sleep(1000);
            Hooks.exit(0);
        }
    }
}
