package net.sf.robocode.deflection;

import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.locks.LockSupport;

/**
 * Ends the JVM when the engine is gone, a robot hangs, or memory runs out. It gives the reason on standard error, in a line
 * with a mark, the robot's seat, and what happened.
 */
final class Watchdog extends Thread implements Thread.UncaughtExceptionHandler {
  private static final long BEAT = 100, HANG = 5_000, LONGEST_TURN = 120_000; // milliseconds
  private static volatile boolean quitting;

  private final Host host;
  private final OutputStream log;
  private final File scratch;
  private byte[] reserve = new byte[1 << 20]; // to report with, once memory has run out

  Watchdog(Host host, OutputStream log, File scratch) {
    this.scratch = scratch;
    this.host = host;
    this.log = log;
    Thread.setDefaultUncaughtExceptionHandler(this);
  }

  /** Has the watchdog end the JVM, which a robot's thread may not do. It never returns. */
  static void quit() {
    quitting = true;
    while (true) LockSupport.park();
  }

  @Override public void run() {
    long turnStart = 0, waited = 0, spent = 0, cpuTime = 0;
    try {
      while (!quitting) {
        Thread.sleep(BEAT);
        log.write(0); // fails once the engine is gone, however it ended
        Seat seat = host.playing;
        if (seat == null || !seat.inTurn || seat.turnStart != turnStart) {
          turnStart = seat == null ? 0 : seat.turnStart;
          waited = spent = cpuTime = 0;
          continue;
        }
        waited += BEAT;
        if (waited < 5 * BEAT) continue;
        // Only the robot's own time counts, so that a busy machine does not make it hang.
        long before = cpuTime;
        cpuTime = ManagementFactory.getThreadMXBean().getThreadCpuTime(idOf(seat.thread)) / 1_000_000;
        if (seat.thread.getState() != State.RUNNABLE) spent += BEAT;
        else if (before > 0) spent += cpuTime - before;
        if (spent > HANG || waited > LONGEST_TURN) end(seat, "hung", seat.thread.getStackTrace());
      }
    } catch (IOException | InterruptedException engineGone) {
      // It only remains to clear up.
    }
    delete(scratch);
    Runtime.getRuntime().halt(0);
  }

  @SuppressWarnings("deprecation") // its successor is not in Java 8
  private static long idOf(Thread thread) {
    return thread.getId();
  }

  @Override public void uncaughtException(Thread thread, Throwable error) {
    Seat seat = host.playing;
    if (error instanceof OutOfMemoryError) {
      reserve = null;
      end(seat, "memory", new StackTraceElement[0]);
    } else if (seat != null && seat.inTurn && thread == seat.thread) {
      seat.fail(error);
    } else if (thread.getThreadGroup() == getThreadGroup() || seat != null && thread == seat.thread) {
      while (error.getCause() != null) error = error.getCause();
      end(null, error.toString(), error.getStackTrace());
    }
  }

  private void end(Seat seat, String what, StackTraceElement[] stack) {
    StringBuilder report = new StringBuilder("\ndeflection-host ").append(seat == null ? -1 : seat.number).append(' ').append(what);
    for (StackTraceElement call : stack) report.append("\n\tat ").append(call);
    try {
      log.write(report.append('\n').toString().getBytes(StandardCharsets.UTF_8));
    } catch (IOException engineGone) {
      // Nobody is left to tell.
    }
    Runtime.getRuntime().halt(1);
  }

  /** Deletes the scratch folder, which the engine cannot do if it was killed. */
  private static void delete(File file) {
    File[] inside = file.listFiles();
    if (inside != null) for (File each : inside) delete(each);
    file.delete();
  }
}
