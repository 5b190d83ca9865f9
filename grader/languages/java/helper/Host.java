package playgrade.host;

import java.io.IOException;
import java.util.HashMap;
import java.util.Map;

/** The process in which a Java submission's games run. */
public final class Host {
    public static void main(String[] args) throws IOException, InterruptedException {
        serve(new Wire());
        Runtime.getRuntime().halt(0);
    }

    /** The first request is the main class, the program's habits (see habits.py), and each class's name and code. */
    static void serve(Wire wire) throws InterruptedException {
        String[] setup = wire.request();
        if (setup == null) {
            return;
        }
        Map<String, byte[]> classes = new HashMap<>();
        for (int i = 2; i < setup.length; i += 2) {
            classes.put(Wire.text(setup[i]), Wire.bytes(setup[i + 1]));
        }
        Threads.arePossible = setup[1].contains("threads");
        Watchdog watchdog = new Watchdog();
        LoadedProgram program = new LoadedProgram(Wire.text(setup[0]), classes, new Settings(setup[1]));
        Games games = new Games(wire);
        for (Game first = games.begin(); first != null; first = games.begin()) {
            Thread main = new MainThread(first, games, program);
            main.start();
            Game game = games.watch(main);
            if (game == null) {
                return;
            }
            boolean fit = watchdog.watch(game) && !game.spent;
            game.report(wire, fit ? "" : ",\"spent\":true");
            if (!fit) {
                wire.flush();
                return;
            }
            if (game.end.equals("crashed") && !game.crashedPlainly || game.end.equals("limit") || Watchdog.hasStragglers()) {
                program.discard();
            }
            if (game.wrote || game.end.equals("limit")) {
                games.dropRestOfRequest();
            }
        }
    }
}
