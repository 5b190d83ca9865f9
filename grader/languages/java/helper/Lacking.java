package playgrade.host;

/** The program wants what this host cannot give, which is no fault of its own. needs.py words the reason. */
final class Lacking {
    /** Ends the game, whatever the program would have caught. */
    static Error end(String what) {
        return Game.current.finish("crashed", ",\"error\":{\"kind\":\"playgrade.Lacking\",\"message\":" + Wire.quote(what) + "}");
    }
}
