package net.sf.robocode.deflection;

import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.sf.robocode.peer.BulletStatus;
import net.sf.robocode.peer.ExecCommands;
import net.sf.robocode.peer.ExecResults;
import net.sf.robocode.security.HiddenAccess;
import robocode.*;
import robocode.control.RandomFactory;

/** Reads what the engine tells one robot, as Robocode's own objects. */
final class Report {
  /** The generators behind Math.random() and Utils.getRandom(). */
  private static final Random MATH = mathRandom(), UTILS = RandomFactory.getRandom();

  RobotStatus status;
  boolean lastOfRound;

  private final Wire wire;
  private final String name, enemy;
  private final int rounds;
  private final boolean painting;

  Report(Wire wire, String name, String enemy, int rounds, boolean painting) {
    this.wire = wire;
    this.name = name;
    this.enemy = enemy;
    this.rounds = rounds;
    this.painting = painting;
    if (painting) Sketch.loadFonts();
  }

  private static Random mathRandom() {
    try {
      Field field = Class.forName("java.lang.Math$RandomNumberGeneratorHolder").getDeclaredField("randomNumberGenerator");
      field.setAccessible(true);
      return (Random) field.get(null);
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }

  /** Reads the next report, for a robot whose latest commands were these. */
  ExecResults read(ExecCommands given) {
    MATH.setSeed(wire.getLong());
    UTILS.setSeed(wire.getLong());
    status = HiddenAccess.createStatus(number(), number(), number(), number(), number(), number(), number(),
        number(), number(), number(), number(), number(), wire.getInt(), 0, wire.getInt(), rounds, wire.getInt());
    ExecCommands left = new ExecCommands(given, false);
    left.setDistanceRemaining(status.getDistanceRemaining());
    left.setBodyTurnRemaining(status.getTurnRemainingRadians());
    left.setGunTurnRemaining(status.getGunTurnRemainingRadians());
    left.setRadarTurnRemaining(status.getRadarTurnRemainingRadians());
    List<BulletStatus> bullets = new ArrayList<>();
    for (int i = wire.getInt(); i > 0; i--) {
      bullets.add(new BulletStatus(wire.getInt(), number(), number(), wire.getBoolean() ? enemy : null, wire.getBoolean()));
    }
    List<Event> events = new ArrayList<>();
    for (int i = wire.getInt(); i > 0; i--) events.add(event());
    lastOfRound = wire.getBoolean();
    if (lastOfRound) events.add(new RoundEndedEvent(status.getRoundNum(), (int) status.getTime(), wire.getInt()));
    if (lastOfRound && status.getRoundNum() == rounds - 1) events.add(new BattleEndedEvent(false, results()));
    return new ExecResults(left, status, events, null, bullets, false, false, painting);
  }

  /** The kinds are those of robot.EventKind, in its order. */
  private Event event() {
    switch (wire.getByte()) {
      case 0: return new ScannedRobotEvent(enemy, number(), number(), number(), number(), number(), false);
      case 1: return new HitByBulletEvent(number(), bullet(enemy, name));
      case 2: return new BulletHitEvent(enemy, number(), bullet(name, enemy));
      case 3: return new BulletMissedEvent(bullet(name, null));
      case 4: return new BulletHitBulletEvent(bullet(name, null), bullet(enemy, null));
      case 5: return new HitWallEvent(number());
      case 6: return new HitRobotEvent(enemy, number(), number(), wire.getBoolean());
      case 7: return new DeathEvent();
      case 8: return new RobotDeathEvent(enemy);
      default: return new WinEvent();
    }
  }

  private Bullet bullet(String owner, String victim) {
    return new Bullet(number(), number(), number(), number(), owner, victim, false, wire.getInt());
  }

  private BattleResults results() {
    return new BattleResults(name, wire.getInt(), number(), number(), number(), number(), number(), number(), number(),
        wire.getInt(), wire.getInt(), 0);
  }

  private double number() {
    return wire.getDouble();
  }
}
