package net.sf.robocode.deflection;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import net.sf.robocode.peer.BulletCommand;
import net.sf.robocode.peer.DebugProperty;
import net.sf.robocode.peer.ExecCommands;

/** Gathers what a robot does in a turn, and writes it for the engine. */
final class Reply {
  volatile boolean disabled;

  private ExecCommands commands = new ExecCommands();
  private String printed = "";
  private final List<DebugProperty> properties = new ArrayList<>();
  private byte[] painted;

  /** Takes the robot's commands. It is called several times in the turn that ends the robot's thread. */
  void note(ExecCommands latest) {
    commands = latest;
    printed = printed.concat(latest.getOutputText());
    properties.addAll(latest.getDebugProperties());
    byte[] calls = (byte[]) latest.getGraphicsCalls();
    if (calls != null && calls.length > 1) painted = calls; // the first byte is only the byte order
  }

  void print(Throwable error) {
    StringWriter trace = new StringWriter();
    error.printStackTrace(new PrintWriter(trace));
    printed = printed.concat(trace.toString());
  }

  void write(Wire wire, boolean threadEnded, long nanoseconds) {
    ExecCommands c = commands;
    wire.put(threadEnded).put(disabled).put((double) nanoseconds);
    wire.put(c.getDistanceRemaining()).put(c.getBodyTurnRemaining()).put(c.getGunTurnRemaining()).put(c.getRadarTurnRemaining());
    wire.put(c.getMaxVelocity()).put(c.getMaxTurnRate());
    wire.put(c.isAdjustGunForBodyTurn()).put(c.isAdjustRadarForBodyTurn()).put(c.isAdjustRadarForGunTurn()).put(c.isScan());
    wire.put(!c.getBullets().isEmpty());
    if (!c.getBullets().isEmpty()) {
      BulletCommand shot = c.getBullets().get(0);
      wire.put(shot.getPower()).put(shot.getBulletId()).put(shot.isFireAssistValid()).put(shot.getFireAssistAngle());
    }
    wire.put(printed).put(properties.size());
    for (DebugProperty property : properties) wire.put(property.getKey()).put(property.getValue());
    if (painted != null) Sketch.write(painted, wire);
    wire.putByte(0);
    printed = "";
    properties.clear();
    painted = null;
    disabled = false;
  }
}
