package playgrade.host;

/** The games that are asked for. A thread costs more than a short game, so one plays on until it has to be watched. */
final class Games {
    private static final int UNWATCHED_MILLIS = 10;

    private final Wire wire;
    private String[] request = {};
    private int taken;
    /** Null between two games. */
    private Game current;
    private boolean watched;

    Games(Wire wire) {
        this.wire = wire;
    }

    /** Begins the next game, once there is one. Null when the grader has gone. */
    Game begin() {
        while (request != null && taken + 1 >= request.length) {
            request = wire.request();
            taken = 0;
        }
        if (request == null) {
            return null;
        }
        Game next = new Game(request[++taken], request[0].equals("ask") ? wire : null);
        next.begin();
        synchronized (this) {
            watched = false;
            current = next;
        }
        return next;
    }

    /** Reports the game that has ended and begins the next, for the same thread. Null if that thread is to end. */
    Game playOn() {
        synchronized (this) {
            if (watched) {
                return null;
            }
            current.report(wire, "");
            current = null;
        }
        return begin();
    }

    /** The grader sends them again, once it has dealt with the game that has ended. */
    void dropRestOfRequest() {
        taken = request.length;
    }

    /** Waits for a game that takes long or ends its thread, and makes it that thread's last. Null if none is to come. */
    Game watch(Thread player) throws InterruptedException {
        for (Game seen = inPlay(); ; ) {
            player.join(UNWATCHED_MILLIS);
            wire.flush();
            synchronized (this) {
                if (!player.isAlive() || current != null && current == seen && !current.asking) {
                    watched = true;
                    return current;
                }
                seen = current;
            }
        }
    }

    private synchronized Game inPlay() {
        return current;
    }
}
