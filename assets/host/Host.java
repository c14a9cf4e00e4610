package net.sf.robocode.deflection;

import java.io.File;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.concurrent.locks.LockSupport;
import net.sf.robocode.core.Container;
import net.sf.robocode.host.IHostManager;

/**
 * Carries out the engine's requests, which package host describes. One thread runs at a time. It reads its own request, writes
 * its reply, and then wakes the thread that the next request is for, so a tick of two robots takes one switch of threads.
 */
public final class Host {
  private static final int OPEN = 0, START = 1, TURN = 2, CLOSE = 3;

  final Wire wire;
  final IHostManager robocode = Container.getComponent(IHostManager.class);
  /** The robot whose turn it is, or null while the main thread runs. */
  volatile Seat playing;

  private final Thread main = Thread.currentThread();
  private final Seat[] seats = new Seat[4];
  private int request, seat;
  private Seat finished;

  private Host(Wire wire) {
    this.wire = wire;
  }

  public static void run(InputStream in, OutputStream out, OutputStream log, File scratch) throws InterruptedException {
    Host host = new Host(new Wire(in, out));
    new Watchdog(host, log, scratch).start();
    host.robocode.initSecurity();
    host.passOn();
    while (true) {
      host.await(null);
      host.serve();
    }
  }

  private void serve() throws InterruptedException {
    if (finished != null) {
      finished.stopThreads();
      finished = null;
    } else if (request == OPEN) {
      seats[seat] = Seat.open(this, seat);
    } else if (request == START) {
      playing = seats[seat];
      seats[seat].startRound();
      return;
    } else if (request == CLOSE) {
      close();
    }
    passOn();
  }

  private void close() {
    boolean clean = true;
    for (int i = 0; i < seats.length; i++) {
      clean &= seats[i] == null || seats[i].close();
      seats[i] = null;
    }
    robocode.resetThreadManager();
    wire.put(clean);
  }

  /** Reads whom the next request is for, and wakes that thread. */
  void passOn() {
    wire.nextRequest();
    request = wire.getByte();
    seat = wire.getByte();
    wake(request == TURN ? seats[seat] : null);
  }

  /** Has the main thread clear up after a robot's round, and pass on. */
  void finish(Seat robot) {
    finished = robot;
    wake(null);
  }

  private void wake(Seat next) {
    Thread thread = next == null ? main : next.thread;
    playing = next;
    if (thread != Thread.currentThread()) LockSupport.unpark(thread);
  }

  /** Waits for a robot's turn or, given null, for the main thread's. */
  void await(Seat robot) {
    while (playing != robot) {
      LockSupport.park();
      Thread.interrupted(); // or a robot that has interrupted itself would spin
    }
  }
}
