package playgrade.host;

/** The program wants what this host cannot give, which is no fault of its own. needs.py words the reason. */
public final class Lacking {
    /** Ends the game, whatever the program would have caught. */
    static Error end(String what) {
        return Game.current.finish("crashed", ",\"error\":{\"kind\":\"playgrade.Lacking\",\"message\":" + Wire.quote(what) + "}");
    }

    /** The program may catch {@code refusal} and play on. */
    static <T extends Exception> T ifUncaught(T refusal, String what) {
        Game.current.refusal = refusal;
        Game.current.refused = what;
        return refusal;
    }

    /** Before a call that would start a timer on the real clock, which the game's own would leave behind. */
    public static void realTimer() {
        throw end("uses a kind of timer that the grader cannot speed up");
    }
}
