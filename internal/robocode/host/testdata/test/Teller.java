package test;

import java.awt.*;
import java.io.*;
import robocode.*;

/** Prints its fields and its data, paints, and moves by chance. */
public class Teller extends AdvancedRobot {
  static int SIZE = 3;
  static final double[] SIZED = new double[SIZE];
  static double SHARE = 0.25;
  static boolean REPEATS = true;
  static final int FIXED = 7;
  static int rounds;
  int own;

  static class Gun {
    static long SIZE = 5;
    static float LEAD;
  }

  @Override public void run() {
    out.println(SIZED.length + " " + SHARE + " " + Gun.SIZE + " " + Gun.LEAD + ", round " + ++rounds + ", " + getName());
    File data = getDataFile("notes.txt");
    out.println("notes: " + data.length());
    try (Writer notes = new RobocodeFileWriter(data.getPath(), true)) {
      notes.write("more");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    setDebugProperty("mood", "calm");
    while (true) {
      setAhead(100 * (REPEATS ? Math.random() : new java.util.Random().nextDouble()) - 30);
      setTurnRight(10 * robocode.util.Utils.getRandom().nextDouble());
      fire(3);
    }
  }

  @Override public void onPaint(Graphics2D g) {
    g.setColor(Color.RED);
    g.drawLine(1, 2, 3, 4);
    g.setColor(Color.GREEN);
    g.fillOval(10, 10, 20, 20);
    g.setFont(new Font("Dialog", Font.BOLD, 12));
    g.translate(100, 0);
    g.drawString("here", 5, 6);
    g.translate(-100, 0);
  }

  @Override public void onBattleEnded(BattleEndedEvent e) {
    out.println("ended with rank " + e.getResults().getRank());
  }
}
