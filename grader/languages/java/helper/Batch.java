package playgrade.host;

/** The games of one request. A thread costs more than a short game, so one plays on until it has to be watched. */
final class Batch {
    private final String[] request;
    private final Wire wire;
    private int taken;
    private Game current;
    private boolean watched;

    Batch(String[] request, Wire wire) {
        this.request = request;
        this.wire = wire;
    }

    /** Begins the next game, for a new thread. Null when there is none. */
    synchronized Game begin() {
        watched = false;
        return switchTo(following());
    }

    /** Reports the game that has ended and begins the next, for the same thread. Null if that thread is to end. */
    synchronized Game playOn() {
        Game next = watched ? null : following();
        if (next != null) {
            current.report(wire, "");
        }
        return switchTo(next);
    }

    /** The game in play, which is now its thread's last. */
    synchronized Game watch() {
        watched = true;
        wire.flush();
        return current;
    }

    private Game following() {
        return taken + 1 < request.length ? new Game(request[taken + 1], request[0].equals("ask") ? wire : null) : null;
    }

    private Game switchTo(Game next) {
        if (next != null) {
            taken++;
            current = next;
            next.begin();
        }
        return next;
    }
}
