package net.sf.robocode.deflection;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;

/** The pipes to the engine. Each message is its length and then its values, big-endian. */
final class Wire {
  private final InputStream requests;
  private final OutputStream replies;
  private ByteBuffer in = ByteBuffer.allocate(1 << 16), out = ByteBuffer.allocate(1 << 16);
  private int end; // of the message being read

  Wire(InputStream requests, OutputStream replies) {
    this.requests = requests;
    this.replies = replies;
  }

  /** If the latest message has been read to its end, sends the replies to it and waits for the next. */
  void nextRequest() {
    if (in.position() < end) return;
    try {
      if (end > 0) replies.write(out.putInt(0, out.position() - 4).array(), 0, out.position());
      out.position(4);
      in.position(0);
      fill(4);
      end = 4 + in.getInt(0);
      in = withRoom(in, end);
      fill(end);
      in.position(4);
    } catch (IOException engineGone) {
      Watchdog.quit();
    }
  }

  private void fill(int length) throws IOException {
    while (in.position() < length) {
      int read = requests.read(in.array(), in.position(), in.remaining());
      if (read < 0) throw new IOException("no more requests");
      in.position(in.position() + read);
    }
  }

  private static ByteBuffer withRoom(ByteBuffer buffer, int room) {
    if (buffer.remaining() >= room) return buffer;
    return ByteBuffer.allocate(2 * buffer.capacity() + room).put(buffer.array(), 0, buffer.position());
  }

  private ByteBuffer room(int bytes) {
    out = withRoom(out, bytes);
    return out;
  }

  int getByte() { return in.get(); }
  boolean getBoolean() { return in.get() != 0; }
  int getInt() { return in.getInt(); }
  long getLong() { return in.getLong(); }
  double getDouble() { return in.getDouble(); }

  String getString() {
    byte[] text = new byte[in.getInt()];
    in.get(text);
    return new String(text, StandardCharsets.UTF_8);
  }

  Wire put(boolean value) { return putByte(value ? 1 : 0); }
  Wire putByte(int value) { room(1).put((byte) value); return this; }
  Wire put(int value) { room(4).putInt(value); return this; }
  Wire put(double value) { room(8).putDouble(value); return this; }

  /** Writes null as an empty text. */
  Wire put(String value) {
    if (value == null || value.isEmpty()) return put(0);
    byte[] text = value.getBytes(StandardCharsets.UTF_8);
    room(4 + text.length).putInt(text.length).put(text);
    return this;
  }
}
