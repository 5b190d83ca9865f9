package playgrade.host;

/** One call of a watched method. The wrapper that watching.py generates calls enter and leave. */
public final class Watch {
    private final String head;
    private final Object[] arguments;
    private String tail;

    private Watch(String name, boolean isStatic, Object[] arguments, int at) {
        this.arguments = arguments;
        head = "{\"name\":" + Wire.quote(name) + ",\"at\":" + at + ",\"static\":" + isStatic
                + ",\"before\":" + Snapshot.brief(arguments);
    }

    public static Object enter(String name, boolean isStatic, Object[] arguments) {
        Game game = Game.current;
        if (game.calls.size() >= game.callsWanted) {
            return null;
        }
        Watch call = new Watch(name, isStatic, arguments, game.at());
        game.calls.add(call);
        return call;
    }

    public static void leave(Object result, Object call) {
        if (call != null) {
            ((Watch) call).tail = ((Watch) call).ending(result, true);
        }
    }

    /** As JSON. */
    @Override
    public String toString() {
        return head + (tail != null ? tail : ending(null, false));
    }

    private String ending(Object result, boolean returned) {
        return ",\"after\":" + Snapshot.brief(arguments) + ",\"result\":" + Snapshot.brief(result) + ",\"returned\":" + returned + "}";
    }
}
