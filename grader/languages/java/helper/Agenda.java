package playgrade.host;

import java.util.ArrayList;
import java.util.List;

/** Tasks that are due at moments on the game's clock, for a timer or a scheduled executor. */
final class Agenda<T> {
    final Clock clock = Game.current.clock;

    private final List<T> tasks = new ArrayList<>();
    private final List<Long> moments = new ArrayList<>();

    synchronized void add(T task, long moment) {
        int place = tasks.size();
        while (place > 0 && moments.get(place - 1) > moment) {
            place--;
        }
        tasks.add(place, task);
        moments.add(place, moment);
        notifyAll();
    }

    synchronized boolean remove(T task) {
        for (int place = 0; place < tasks.size(); place++) {
            if (tasks.get(place) == task) {
                tasks.remove(place);
                moments.remove(place);
                return true;
            }
        }
        return false;
    }

    synchronized List<T> all() {
        return new ArrayList<>(tasks);
    }

    /** Sleeps until a task is due, and takes it off. Null if there is none. */
    T takeNext() throws InterruptedException {
        while (true) {
            T task;
            long moment;
            synchronized (this) {
                if (tasks.isEmpty()) {
                    return null;
                }
                task = tasks.get(0);
                moment = moments.get(0);
            }
            if (!clock.waitUntil(() -> !isFirst(task, moment), moment) && remove(task)) {
                return task;
            }
        }
    }

    private synchronized boolean isFirst(T task, long moment) {
        return !tasks.isEmpty() && tasks.get(0) == task && moments.get(0) == moment;
    }
}
