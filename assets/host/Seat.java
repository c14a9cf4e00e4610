package net.sf.robocode.deflection;

import java.io.File;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.nio.ByteBuffer;
import java.util.concurrent.locks.LockSupport;
import net.sf.robocode.host.RobotStatics;
import net.sf.robocode.host.proxies.IHostingRobotProxy;
import net.sf.robocode.peer.BadBehavior;
import net.sf.robocode.peer.ExecCommands;
import net.sf.robocode.peer.ExecResults;
import net.sf.robocode.peer.IRobotPeer;
import net.sf.robocode.security.HiddenAccess;
import robocode.BattleRules;
import robocode.control.RobotSpecification;
import robocode.exception.AbortedException;

/** One robot in one battle. Robocode's robot side calls it, on the robot's thread, as if it were the battle. */
final class Seat implements IRobotPeer {
  /** How often a robot may catch the error that ends its round, before its thread is left to sleep. */
  private static final int MAX_STOPS = 100;

  final int number;
  volatile Thread thread;
  /** When its latest turn began, by System.nanoTime. */
  volatile long turnStart;
  /** The robot's own code runs, and not the wait for a request. */
  volatile boolean inTurn;

  private final Host host;
  private final Report report;
  private final Reply reply = new Reply();
  private IHostingRobotProxy proxy;
  private int stops;
  private boolean abandoned, unstoppable;

  private Seat(Host host, int number, Report report) {
    this.host = host;
    this.number = number;
    this.report = report;
  }

  /** Loads a robot, and replies with its kind. Returns null for one that cannot be loaded. */
  static Seat open(Host host, int number) {
    Wire wire = host.wire;
    File root = new File(wire.getString());
    String className = wire.getString(), name = wire.getString(), enemy = wire.getString();
    int bot = wire.getInt();
    BattleRules rules = HiddenAccess.createRules(
        wire.getInt(), wire.getInt(), wire.getInt(), wire.getDouble(), wire.getInt(), wire.getBoolean(), 100);
    Seat seat = new Seat(host, number, new Report(wire, name, enemy, rules.getNumRounds(), wire.getBoolean()));
    try {
      Item item = new Item(root, className, name, seat);
      boolean valid = item.validate();
      if (valid) seat.load(item.createRobotSpecification(), name, rules, bot);
      wire.put(valid).put(item.isAdvancedRobot()).put(item.isDroid()).put(valid ? "" : item.problem());
      return valid ? seat : null;
    } catch (IOException | ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }

  private void load(RobotSpecification robot, String name, BattleRules rules, int bot) throws ReflectiveOperationException {
    Constructor<?> statics = RobotStatics.class.getConstructors()[0];
    Object made = statics.getParameterCount() == 8 // as in Robocode 1.9.3
        ? statics.newInstance(robot, "", false, rules, null, null, bot, bot)
        : statics.newInstance(robot, name, "", false, rules, null, null, bot, bot);
    proxy = (IHostingRobotProxy) host.robocode.createRobotProxy(robot, (RobotStatics) made, this);
  }

  /** Starts the robot's thread, and with it its first turn. */
  void startRound() {
    stops = 0;
    proxy.startRound(new ExecCommands(), beginTurn(new ExecCommands()).getStatus());
  }

  private ExecResults beginTurn(ExecCommands given) {
    ExecResults results = report.read(given);
    turnStart = System.nanoTime();
    inTurn = true;
    return results;
  }

  private void endTurn(boolean threadEnded) {
    inTurn = false;
    reply.write(host.wire, threadEnded, System.nanoTime() - turnStart);
  }

  @Override public ExecResults executeImpl(ExecCommands commands) {
    needStack(64);
    reply.note(commands);
    if (report.lastOfRound) stop();
    endTurn(false);
    host.passOn();
    host.await(this);
    return beginTurn(commands);
  }

  /** Lets a robot that recurses without end overflow its stack here, and not halfway through a message. */
  private static int needStack(int frames) {
    return frames == 0 ? 0 : needStack(frames - 1) + 1;
  }

  private void stop() {
    if (++stops <= MAX_STOPS) throw new AbortedException();
    abandoned = true;
    endRound();
    while (true) LockSupport.park();
  }

  @Override public ExecResults waitForBattleEndImpl(ExecCommands commands) {
    reply.note(commands);
    return new ExecResults(new ExecCommands(commands, false), report.status, null, null, null, true, false, false);
  }

  /** Called as the robot's thread begins and ends, and by the main thread for one that cannot be stopped. */
  @Override public void setRunning(boolean running) {
    if (!running && Thread.currentThread() == thread) endRound();
  }

  /** Ends the round of a robot whose thread has died of an error that Robocode does not catch. */
  void fail(Throwable error) {
    reply.print(error);
    reply.disabled = true;
    endRound();
  }

  private void endRound() {
    endTurn(true);
    host.finish(this);
  }

  @Override public boolean isRunning() { return true; }
  @Override public void drainEnergy() { reply.disabled = true; }
  @Override public void punishBadBehavior(BadBehavior behaviour) { unstoppable |= behaviour == BadBehavior.UNSTOPPABLE; }

  /** Ends the threads that the robot has left running. */
  void stopThreads() throws InterruptedException {
    if (abandoned) return;
    thread.join();
    proxy.waitForStopThread();
  }

  /** Returns whether nothing of the robot is left, so that the JVM can run another battle. */
  boolean close() {
    if (!abandoned) proxy.cleanup();
    return !abandoned && !unstoppable;
  }

  // Robocode 1.9.3 asks for these four, which only its .NET robots used.
  public void setupBuffer(ByteBuffer buffer) {}
  public void executeImplSerial() {}
  public void waitForBattleEndImplSerial() {}
  public void setupThread() {}
}
