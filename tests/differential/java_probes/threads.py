"""Sleeps, waits, timers and threads. The real run takes real time, so the gaps are wide enough for a busy machine."""

from tests.differential.compare import Probe
from tests.differential.java_probes.support import acts, program, values

_TIMER = "Timer timer = new Timer();"
_POOL = "ScheduledExecutorService pool = Executors.newScheduledThreadPool(2);"
_LATCH = "CountDownLatch latch = new CountDownLatch(1);"
_LOCK = "Object lock = new Object();"
_PARK = "java.util.concurrent.locks.LockSupport"
_LONG = "600_000"

PROBES = {
    "sleeps misused": acts(
        *("Thread.sleep(-1)", "Thread.sleep(1, -1)", "Thread.sleep(1, 1_000_000)", "Thread.sleep(0)"),
        *("MS.sleep(-1)", "Thread.sleep(0, 5)", f"{_PARK}.parkNanos(-1)"),
    ),
    "sleeps of a duration (Java 19)": acts(
        "Thread.sleep(java.time.Duration.ofMillis(-1))", "Thread.sleep(java.time.Duration.ofMillis(1))"
    ),
    "waits misused": acts(
        "lock.wait(1)",
        "lock.notify()",
        "synchronized (lock) { lock.wait(-1); }",
        "synchronized (lock) { lock.wait(1, -1); }",
        "Thread.currentThread().join(-1)",
        "new Thread().join(5)",
        first=_LOCK,
    ),
    "a sleep after an interrupt": acts(
        "Thread.sleep(5)", "say(Thread.interrupted())", first="Thread.currentThread().interrupt();"
    ),
    "a park after an interrupt": f"Thread.currentThread().interrupt(); {_PARK}.parkNanos({_LONG}_000_000L);"
    "say(Thread.interrupted());",
    "a sleeper is interrupted": "Thread other = started(() -> { while (true) Thread.sleep(20); });"
    'Thread.sleep(200); other.interrupt(); other.join(); say("after");',
    "a long sleeper never wakes": Probe(
        f'daemon(() -> {{ Thread.sleep({_LONG}); say("late"); }}); say(line()); Thread.sleep(50); say(line());',
        ("a", "b"),
    ),
    "sleepers wake in order": "for (int n : new int[] {3, 1, 2}) started(() -> { Thread.sleep(250 * n); say(n); });",
    "a sleeper outlasts work": 'started(() -> { Thread.sleep(900); say("slept"); }); long sum = 0;'
    "for (int i = 0; i < 100_000; i++) sum += i; say(sum);",
    "a join with a timeout": f"Thread slow = daemon(() -> Thread.sleep({_LONG})); slow.join(50); say(slow.isAlive());"
    f"Thread quick = started(() -> Thread.sleep(50)); quick.join({_LONG}); say(quick.isAlive());",
    "a wait is notified": f"{_LOCK} synchronized (lock) {{ started(() -> {{ Thread.sleep(50);"
    f'synchronized (lock) {{ lock.notify(); }} Thread.sleep(300); }}); lock.wait({_LONG}); say("woken"); }}',
    "a wait on an interface": "List<Integer> list = new ArrayList<>();"
    'synchronized (list) { list.wait(5); list.notifyAll(); } say("after");',
    "a wait runs out": f"{_LOCK} daemon(() -> Thread.sleep({_LONG})); synchronized (lock) {{ lock.wait(50); }} say(1);",
    "a latch with a timeout": values(
        "latch.await(20, MS)",
        f"latch.await({_LONG}, MS)",
        first=f"{_LATCH} new Thread(() -> {{ {_PARK}.parkNanos(400_000_000); latch.countDown(); }}).start();",
    ),
    "a queue with a timeout": "BlockingQueue<Integer> queue = new LinkedBlockingQueue<>(); say(queue.poll(20, MS));"
    f"daemon(() -> {{ Thread.sleep(50); queue.put(1); Thread.sleep({_LONG}); }}); say(queue.poll({_LONG}, MS));",
    "other timeouts": values(
        "new Semaphore(0).tryAcquire(5, MS)",
        "new CompletableFuture<>().get(5, MS)",
        "new java.util.concurrent.locks.ReentrantLock().tryLock(5, MS)",
        "new SynchronousQueue<>().poll(5, MS)",
        "new CountDownLatch(1).await(-1, MS)",
    ),
    "a spinner waits for a sleeper": "daemon(() -> { Thread.sleep(200); flag = true; Thread.sleep(9999); });"
    'while (!flag) {} say("after");',
    "a yielder waits for a sleeper": "Thread other = started(() -> Thread.sleep(200));"
    'while (other.isAlive()) Thread.yield(); say("after");',
    "a clock watcher is overtaken": "started(() -> Thread.sleep(50)); long end = System.currentTimeMillis() + 400;"
    'while (System.currentTimeMillis() < end) {} say("after");',
    "a thread reads for another": Probe(
        "BlockingQueue<String> lines = new LinkedBlockingQueue<>();"
        "daemon(() -> { lines.put(line()); lines.put(line()); Thread.sleep(9999); });"
        "say(lines.take()); say(lines.take());",
        ("a", "b"),
    ),
    "producer and consumer": "BlockingQueue<Integer> queue = new ArrayBlockingQueue<>(1);"
    "daemon(() -> { for (int i = 0; ; i++) { queue.put(i); Thread.sleep(5); } });"
    "for (int i = 0; i < 20; i++) say(queue.take());",
    "a timer repeats": f"{_TIMER} timer.scheduleAtFixedRate(task(() -> {{ if (++count == 3) timer.cancel(); }}),0, 9);",
    "a timer's tasks come in order": f"{_TIMER} timer.schedule(task(() -> {{ say(2); timer.cancel(); }}), 400);"
    "timer.schedule(task(() -> say(1)), new Date(System.currentTimeMillis() + 100));",
    "a timer ends a wait": f"{_LATCH} Timer timer = new Timer(true); timer.schedule(new TimerTask() {{"
    "public void run() { say(++count); if (count == 3) latch.countDown(); } }, 0, 250); latch.await();",
    "a task is cancelled": values(
        "late.cancel()",
        "late.cancel()",
        "task(() -> {}).cancel()",
        first=f"TimerTask late = task(() -> say(1)); new Timer(true).schedule(late, {_LONG});",
    ),
    "a task cancels itself": f"{_TIMER} timer.schedule(new TimerTask() {{ public void run() {{"
    "say(Thread.currentThread().getName() + cancel()); } }, 0, 10); Thread.sleep(300); timer.cancel();",
    "timers misused": acts(
        "timer.schedule(task(() -> {}), -1)",
        "timer.schedule(task(() -> {}), 0, 0)",
        "timer.scheduleAtFixedRate(task(() -> {}), new Date(-1), 5)",
        f"TimerTask once = task(() -> {{}}); timer.schedule(once, {_LONG}); timer.schedule(once, 1)",
        "timer.cancel(); timer.schedule(task(() -> {}), 1)",
        first=_TIMER,
    ),
    "a timer by itself": program(
        f"{_TIMER} timer.schedule(new TimerTask() {{ public void run() {{ say(1); timer.cancel(); }} }}, 100);"
    ),
    "an executor repeats": f"{_POOL} pool.scheduleAtFixedRate(() -> {{ say(++count);"
    f"if (count == 3) pool.shutdown(); }}, 0, 20, MS); say(pool.awaitTermination({_LONG}, MS));",
    "an executor with a fixed delay": "var pool = Executors.newSingleThreadScheduledExecutor();"
    "pool.scheduleWithFixedDelay(() -> { say(++count); if (count == 3) pool.shutdownNow(); }, 5, 20, MS);",
    "a job outlasts the shutdown": f"{_POOL} pool.schedule(() -> say(2), 400, MS);"
    "pool.schedule(() -> say(1), 100, MS); pool.shutdown();",
    "a job's future": values(
        "pool.schedule(() -> 7, 20, MS).get()",
        "pool.schedule(() -> 1 / count, 20, MS).get()",
        f"pool.schedule(() -> 7, {_LONG}, MS).get(20, MS)",
        f"pool.schedule(() -> 7, {_LONG}, MS).cancel(false)",
        "pool.submit(() -> 8).get()",
        "pool.invokeAll(List.<Callable<Integer>>of(() -> 9)).get(0).get()",
        "pool.shutdownNow().isEmpty()",
        first=_POOL,
    ),
    "a repeating job fails": f"{_POOL} var job = pool.scheduleAtFixedRate(() -> say(1 / (2 - count++)), 0, 5, MS);"
    "show(() -> job.get()); pool.shutdown();",
    "executors misused": acts(
        "pool.scheduleAtFixedRate(() -> {}, 0, 0, MS)",
        "pool.schedule((Runnable) null, 0, MS)",
        "pool.schedule(() -> {}, 0, null)",
        "new ScheduledThreadPoolExecutor(-1)",
        'pool.shutdown(); try { pool.execute(() -> {}); } catch (RejectedExecutionException e) { say("refused"); }',
        first=_POOL,
    ),
    "an executor of its own making": "var pool = new ScheduledThreadPoolExecutor(1);"
    "pool.setExecuteExistingDelayedTasksAfterShutdownPolicy(false);"
    f"pool.schedule(() -> say(1), {_LONG}, MS); pool.shutdown(); say(pool.awaitTermination({_LONG}, MS));",
    "a plain pool": "ExecutorService pool = Executors.newFixedThreadPool(2);"
    "for (int n : new int[] {2, 1}) pool.submit(() -> { Thread.sleep(250 * n); say(n); return n; });"
    f"pool.shutdown(); say(pool.awaitTermination({_LONG}, MS));",
    "the common pool": "say(java.util.stream.IntStream.range(0, 9999).parallel().map(n -> { for (int i = 0; i < 99;"
    "i++) n += i; return n; }).sum()); ForkJoinPool.commonPool().submit(() -> say(1)).get();",
    "a future sleeps": "CompletableFuture<Void> slow = CompletableFuture.runAsync(() -> attempt(() ->"
    'Thread.sleep(400))); Thread.sleep(50); say("first"); slow.join();',
    "a virtual thread (Java 21)": "Thread other = Thread.startVirtualThread(() -> attempt(() -> Thread.sleep(400)));"
    'Thread.sleep(50); say("first"); other.join();',
    "threads' names": 'say(new Thread().getName() + new Thread("Thread-7").getName() + new Thread().getName());'
    "ExecutorService pool = Executors.newSingleThreadExecutor();"
    "say(pool.submit(() -> Thread.currentThread().getName()).get()); pool.shutdown();",
    "a thread with a sleep of its own": program(
        "long start = System.nanoTime(); new Runner().sleep(); say(System.nanoTime() - start > 50_000_000);",
        "class Runner extends Thread { void sleep() throws InterruptedException { sleep(60); } }",
    ),
    "main ends while interrupted": "started(() -> Thread.sleep(100)); Thread.currentThread().interrupt();",
}
