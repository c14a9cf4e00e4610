package test;

import java.io.*;
import robocode.*;

/** Misbehaves on tick 5 of every second round, in the way that WAY picks. */
public class Rogue extends AdvancedRobot {
  static int WAY;
  static final java.util.List<long[]> HOARD = new java.util.ArrayList<>();

  @Override public void run() {
    while (getTime() < 5 || getRoundNum() % 2 == 0) turnRadarRight(45);
    switch (WAY) {
      case 1: throw new IllegalStateException("on purpose");
      case 2: while (true) { /* hangs */ }
      case 3: while (true) HOARD.add(new long[1 << 12]);
      case 4: new File(System.getProperty("user.dir"), "outside").mkdir(); break;
      case 5: recurse(); break;
      case 6: while (true) try { execute(); } catch (Throwable ignored) { /* will not stop */ }
      case 7: System.exit(0); break;
      case 9: out.printf("%s %,.1f", java.time.ZonedDateTime.now(), 1234.5); break; // which is allowed
      default:
    }
    while (true) turnRadarRight(45);
  }

  private void recurse() {
    if (getTime() < 7) execute();
    recurse();
  }

  @Override public void onScannedRobot(ScannedRobotEvent e) {
    if (WAY == 8 && getRoundNum() % 2 == 1) throw new ArithmeticException("in a handler");
  }
}
