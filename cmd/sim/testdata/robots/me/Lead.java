package me;

import robocode.*;
import robocode.util.Utils;

/** Stands still, and leads its target by a share of what a straight run would need. */
public class Lead extends AdvancedRobot {
    static double LEAD = 0.25;
    static int THROWS_IN_ROUND = -1;
    static int WAIT_MILLISECONDS = 0;

    public void run() {
        if (getRoundNum() + 1 == THROWS_IN_ROUND) {
            throw new IllegalStateException("jammed");
        }
        setAdjustRadarForGunTurn(true);
        turnRadarRightRadians(Double.POSITIVE_INFINITY);
    }

    public void onScannedRobot(ScannedRobotEvent e) {
        long until = System.currentTimeMillis() + WAIT_MILLISECONDS;
        while (System.currentTimeMillis() < until) {
            Thread.yield();
        }
        double bearing = getHeadingRadians() + e.getBearingRadians();
        double lateral = e.getVelocity() * Math.sin(e.getHeadingRadians() - bearing);
        double aim = bearing + LEAD * Math.asin(lateral / Rules.getBulletSpeed(2));
        setTurnGunRightRadians(Utils.normalRelativeAngle(aim - getGunHeadingRadians()));
        setTurnRadarRightRadians(2 * Utils.normalRelativeAngle(bearing - getRadarHeadingRadians()));
        setFire(2);
    }
}
