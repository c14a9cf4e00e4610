import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.List;
import robocode.AdvancedRobot;
import robocode.Rules;
import robocode.ScannedRobotEvent;
import robocode.util.Utils;

/** A circular mean gun that stands still. While the window is open, each save replays the same moment with the new code. */
public class MyBot extends AdvancedRobot {
  // Static fields that are not final are parameters: robot("MyBot.java", WINDOW=20).
  static int WINDOW = 10; // ticks to average
  static double POWER = 3;

  private final List<ScannedRobotEvent> scans = new ArrayList<>();
  private final Point2D.Double target = new Point2D.Double();

  @Override public void run() {
    setAdjustGunForRobotTurn(true);
    setAdjustRadarForGunTurn(true);
    while (true) turnRadarRightRadians(Double.POSITIVE_INFINITY);
  }

  @Override public void onScannedRobot(ScannedRobotEvent e) {
    double bearing = getHeadingRadians() + e.getBearingRadians();
    setTurnRadarRightRadians(2 * Utils.normalRelativeAngle(bearing - getRadarHeadingRadians()));
    if (!scans.isEmpty() && Math.abs(getGunTurnRemainingRadians()) < 1e-9) setFire(POWER); // along the last tick's aim
    scans.add(e);
    target.setLocation(getX() + e.getDistance() * Math.sin(bearing), getY() + e.getDistance() * Math.cos(bearing));
    predict(e.getHeadingRadians());
    double aim = Math.atan2(target.x - getX(), target.y - getY());
    setTurnGunRightRadians(Utils.normalRelativeAngle(aim - getGunHeadingRadians()));
  }

  /** Moves the target on, at its mean velocity and rate of turn, until it meets the bullet or a wall. */
  private void predict(double heading) {
    int ticks = Math.min(WINDOW, scans.size() - 1);
    double velocity = 0, turn = 0;
    for (int i = scans.size() - ticks; i < scans.size(); i++) {
      velocity += scans.get(i).getVelocity() / ticks;
      turn += Utils.normalRelativeAngle(scans.get(i).getHeadingRadians() - scans.get(i - 1).getHeadingRadians()) / ticks;
    }
    setDebugProperty("mean velocity", String.valueOf(Math.round(velocity * 100) / 100.0));
    double speed = Rules.getBulletSpeed(Math.min(POWER, getEnergy()));
    for (double flown = 0; flown < target.distance(getX(), getY()); flown += speed) {
      heading += turn;
      double x = target.x + velocity * Math.sin(heading), y = target.y + velocity * Math.cos(heading);
      target.setLocation(Math.max(18, Math.min(x, getBattleFieldWidth() - 18)), Math.max(18, Math.min(y, getBattleFieldHeight() - 18)));
      if (target.x != x || target.y != y) break;
    }
  }

  @Override public void onPaint(Graphics2D g) {
    if (scans.isEmpty()) return;
    g.setColor(Color.YELLOW);
    g.drawRect((int) target.x - 18, (int) target.y - 18, 36, 36);
  }
}
