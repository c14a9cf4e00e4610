package net.sf.robocode.deflection;

import java.io.File;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import net.sf.robocode.security.HiddenAccess;

/**
 * Starts Robocode's robot side, and runs {@link Host} in Robocode's own class loader. That loader takes only classes under
 * net.sf.robocode, from a jar whose name starts with "robocode.". The package also keeps robots from using these classes.
 */
public final class Main {
  private Main() {}

  /** The one argument is a scratch folder, which is deleted in the end. */
  public static void main(String[] args) throws ReflectiveOperationException {
    System.setOut(System.err); // so that Robocode's log stays out of the messages
    HiddenAccess.initContainer();
    Class.forName("net.sf.robocode.deflection.Host", true, Thread.currentThread().getContextClassLoader())
        .getMethod("run", InputStream.class, OutputStream.class, OutputStream.class, File.class)
        .invoke(null, new FileInputStream(FileDescriptor.in), new FileOutputStream(FileDescriptor.out),
            new FileOutputStream(FileDescriptor.err), new File(args[0]));
  }
}
