package net.sf.robocode.deflection;

import java.awt.Color;
import java.awt.Font;
import java.awt.Paint;
import java.awt.Shape;
import java.awt.font.FontRenderContext;
import java.awt.geom.*;
import net.sf.robocode.robotpaint.Graphics2DSerialized;

/** Writes what a robot painted as lines, circles and texts, each with its colour. A filled shape becomes its outline. */
final class Sketch extends Graphics2DSerialized {
  private static final int LINE = 1, CIRCLE = 2, TEXT = 3;

  private final Wire wire;

  private Sketch(Wire wire) {
    this.wire = wire;
    setColor(Color.WHITE);
  }

  /** Starts Java's fonts, as Robocode's window would have. That takes a thread, which a robot may not start. */
  static void loadFonts() {
    try {
      new Font("Dialog", Font.PLAIN, 11).getStringBounds("x", new FontRenderContext(null, false, false));
    } catch (LinkageError | InternalError | RuntimeException noFonts) {
      // Only a robot that uses one will notice.
    }
  }

  static void write(byte[] calls, Wire wire) {
    Graphics2DSerialized player = new Graphics2DSerialized();
    player.setPaintingEnabled(true);
    player.processTo(new Sketch(wire), calls);
  }

  private Wire begin(int kind, double x, double y) {
    return wire.putByte(kind).put(getColor() == null ? -1 : getColor().getRGB()).put(x).put(y);
  }

  @Override public void draw(Shape shape) {
    if (shape instanceof Ellipse2D && getTransform().isIdentity()) {
      Ellipse2D e = (Ellipse2D) shape;
      if (Math.abs(e.getWidth() - e.getHeight()) < 0.01) {
        begin(CIRCLE, e.getCenterX(), e.getCenterY()).put(e.getWidth() / 2);
        return;
      }
    }
    double[] start = new double[6], to = start;
    for (PathIterator path = shape.getPathIterator(getTransform(), 0.5); !path.isDone(); path.next()) {
      double[] from = to;
      to = start.clone(); // where a closing segment ends
      if (path.currentSegment(to) == PathIterator.SEG_MOVETO) start = to;
      else begin(LINE, from[0], from[1]).put(to[0]).put(to[1]);
    }
  }

  @Override public void drawString(String text, float x, float y) {
    Point2D at = getTransform().transform(new Point2D.Double(x, y), null);
    begin(TEXT, at.getX(), at.getY()).put(text);
  }

  private static Path2D path(int[] x, int[] y, int points, boolean closed) {
    Path2D path = new Path2D.Double();
    if (points > 0) path.moveTo(x[0], y[0]);
    for (int i = 1; i < points; i++) path.lineTo(x[i], y[i]);
    if (points > 0 && closed) path.closePath();
    return path;
  }

  /** Robocode's arcs run clockwise from north, on a field whose y points up. */
  private void arc(int x, int y, int w, int h, int start, int extent, int kind) {
    draw(new Arc2D.Double(x, y, w, h, start - 90, extent, kind));
  }

  @Override public void setPaint(Paint paint) { if (paint instanceof Color) setColor((Color) paint); }
  @Override public void fill(Shape shape) { draw(shape); }
  @Override public void drawLine(int x1, int y1, int x2, int y2) { draw(new Line2D.Double(x1, y1, x2, y2)); }
  @Override public void drawRect(int x, int y, int w, int h) { draw(new Rectangle2D.Double(x, y, w, h)); }
  @Override public void fillRect(int x, int y, int w, int h) { drawRect(x, y, w, h); }
  @Override public void draw3DRect(int x, int y, int w, int h, boolean raised) { drawRect(x, y, w, h); }
  @Override public void fill3DRect(int x, int y, int w, int h, boolean raised) { drawRect(x, y, w, h); }
  @Override public void drawRoundRect(int x, int y, int w, int h, int a, int b) { draw(new RoundRectangle2D.Double(x, y, w, h, a, b)); }
  @Override public void fillRoundRect(int x, int y, int w, int h, int a, int b) { drawRoundRect(x, y, w, h, a, b); }
  @Override public void drawOval(int x, int y, int w, int h) { draw(new Ellipse2D.Double(x, y, w, h)); }
  @Override public void fillOval(int x, int y, int w, int h) { drawOval(x, y, w, h); }
  @Override public void drawArc(int x, int y, int w, int h, int start, int extent) { arc(x, y, w, h, start, extent, Arc2D.OPEN); }
  @Override public void fillArc(int x, int y, int w, int h, int start, int extent) { arc(x, y, w, h, start, extent, Arc2D.PIE); }
  @Override public void drawPolyline(int[] x, int[] y, int points) { draw(path(x, y, points, false)); }
  @Override public void drawPolygon(int[] x, int[] y, int points) { draw(path(x, y, points, true)); }
  @Override public void fillPolygon(int[] x, int[] y, int points) { drawPolygon(x, y, points); }
  @Override public void drawString(String text, int x, int y) { drawString(text, (float) x, (float) y); }
  @Override public void drawChars(char[] text, int from, int length, int x, int y) { drawString(new String(text, from, length), x, y); }
}
