package net.sf.robocode.deflection;

import java.io.File;
import java.net.MalformedURLException;
import net.sf.robocode.host.JavaHost;
import net.sf.robocode.repository.items.RobotItem;
import net.sf.robocode.repository.root.ClasspathRoot;

/** Robocode's entry for a robot in a scratch folder, which needs no scan of a repository. */
final class Item extends RobotItem {
  private static final long serialVersionUID = 1;

  private final File folder;
  private final String name;
  private final transient Seat seat;

  Item(File root, String className, String name, Seat seat) throws MalformedURLException {
    this(root, new File(root, className.replace('.', '/') + ".class"), name, seat);
  }

  private Item(File root, File mainClass, String name, Seat seat) throws MalformedURLException {
    super(mainClass.toURI().toURL(), new ClasspathRoot(null, root, null));
    this.folder = mainClass.getParentFile();
    this.name = name;
    this.seat = seat;
    setClassURL(getItemURL());
  }

  /** Returns why the robot is not valid. */
  String problem() {
    try {
      new JavaHost().createLoader(this).loadRobotMainClass(true);
      return "Robocode does not take it for a robot";
    } catch (ClassNotFoundException e) {
      return String.valueOf(e.getCause());
    }
  }

  /** A robot's new thread asks this first, before any code of the robot's own has run. */
  @Override public boolean isValid() {
    seat.thread = Thread.currentThread();
    return super.isValid();
  }

  @Override public String getUniqueFullClassNameWithVersion() { return name; }

  // Robocode's own would leave a space in the folder's name as %20.
  @Override public String getReadableDirectory() { return folder.getPath(); }
  @Override public String getWritableDirectory() { return folder.getPath(); }
}
