package upsolve;

import java.io.*;
import java.lang.reflect.*;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.*;
import java.util.*;
import java.util.stream.Stream;

/**
 * The server of Java programs: java upsolve.Serve CLASS_FOLDER MAIN_CLASS ARGUMENTS.
 *
 * <p>A JVM cannot fork, so each order loads the program's classes anew, which resets their static
 * fields, and runs main with new standard streams. If a case could leave any other state behind,
 * the server exits instead, and upsolve runs the case cold. The messages are those of
 * process/linux/protocol.h.
 */
public final class Serve {
  private static final int CHANNEL = 3, ORDER_BYTES = 72, REPORT_BYTES = 32;
  private static final int READY = 0, COPY_ENDED = 3;

  // Where a class file's constant pool is counted and where it starts, and the tags of its entries.
  private static final int POOL_COUNT_AT = 8, POOL_AT = 10;
  private static final int TEXT = 1, LONG = 5, DOUBLE = 6, CLASS = 7, STRING = 8, METHOD = 10;
  private static final int METHOD_HANDLE = 15, METHOD_TYPE = 16, MODULE = 19, PACKAGE = 20;

  /** As in the JVM's own System.out, so that the same unflushed output is lost at exit. */
  private static final int BUFFER_BYTES = 128;

  /** Names in a class file that could reach state which outlives a case. */
  private static final String UNSAFE =
      "java/lang/(Runtime|ProcessBuilder|ClassLoader|reflect/.*)|java/io/(FileDescriptor|Console)"
          + "|java/util/(concurrent/(ForkJoin|Completable).*|logging/.*)|sun/.*|/dev/std.*"
          + "|setPropert(y|ies)|clearProperty|setDefault.*|parallel.*";

  /** Names in a class file that could start a thread, or reach the present one. */
  private static final String THREADS = ".*(java/lang/.*Thread|java/util/(concurrent/|Timer)).*";

  private static final Map<String, byte[]> classes = new HashMap<>();
  private static final ThreadGroup group = new ThreadGroup("main") {
    @Override
    public void uncaughtException(Thread thread, Throwable error) {
      if (error instanceof VirtualMachineError) giveUp();
      if (!(error instanceof Exit)) super.uncaughtException(thread, error);
    }
  };
  private static boolean usesThreads;
  private static volatile int exitCode;
  private static volatile boolean exited;

  private static final class Exit extends Error {}

  /** What the program calls in place of System.exit. */
  public static synchronized void exit(int code) {
    if (!exited) exitCode = code;
    exited = true;
    throw new Exit();
  }

  private static void giveUp() {
    Runtime.getRuntime().halt(0);
  }

  /** The class file with System.exit pointed at this class: see the JVM Specification, 4.4. */
  private static byte[] adapted(byte[] file) throws IOException {
    ByteBuffer bytes = ByteBuffer.wrap(file);
    int count = bytes.getChar(POOL_COUNT_AT);
    int[] starts = new int[count];
    String[] texts = new String[count];
    int at = POOL_AT;
    for (int index = 1; index < count; index++) {
      int tag = file[at++];
      starts[index] = at;
      if (tag == TEXT) {
        texts[index] = new String(file, at + 2, bytes.getChar(at), StandardCharsets.ISO_8859_1);
        if (texts[index].matches(UNSAFE)) giveUp();
        usesThreads |= texts[index].matches(THREADS);
        at += 2 + bytes.getChar(at);
      } else if (tag == LONG || tag == DOUBLE) {
        at += 8;
        index++; // These take two entries.
      } else {
        boolean isOneIndex =
            tag == CLASS || tag == STRING || tag == METHOD_TYPE || tag == MODULE || tag == PACKAGE;
        at += tag == METHOD_HANDLE ? 3 : isOneIndex ? 2 : 4;
      }
    }
    for (int start : starts) {
      if (start == 0 || file[start - 1] != METHOD) continue;
      String owner = texts[bytes.getChar(starts[bytes.getChar(start)])];
      String name = texts[bytes.getChar(starts[bytes.getChar(start + 2)])];
      if (owner.equals("java/lang/System") && name.equals("exit")) bytes.putChar(start, (char) count);
    }
    // Two entries are added: this class, and its name.
    if (count + 2 > Character.MAX_VALUE) giveUp();
    bytes.putChar(POOL_COUNT_AT, (char) (count + 2));
    ByteArrayOutputStream result = new ByteArrayOutputStream();
    DataOutputStream out = new DataOutputStream(result);
    out.write(file, 0, at);
    out.write(CLASS);
    out.writeChar(count + 1);
    out.write(TEXT);
    out.writeUTF("upsolve/Serve");
    out.write(file, at, file.length - at);
    return result.toByteArray();
  }

  private static final class FreshLoader extends ClassLoader {
    FreshLoader() {
      super(ClassLoader.getSystemClassLoader());
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean link)
        throws ClassNotFoundException {
      byte[] file = classes.get(name.replace('.', '/') + ".class");
      if (file == null) return super.loadClass(name, link);
      Class<?> loaded = findLoadedClass(name);
      return loaded != null ? loaded : defineClass(name, file, 0, file.length);
    }
  }

  /** A standard stream that the program may close without closing the descriptor. */
  private static final class Output extends OutputStream {
    private final OutputStream file;

    Output(OutputStream file) {
      this.file = file;
    }

    @Override
    public void write(int value) throws IOException {
      write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int from, int length) throws IOException {
      if (!exited) file.write(bytes, from, length);
    }
  }

  private static final InputStream in = new FileInputStream(FileDescriptor.in);
  private static final OutputStream out = new FileOutputStream(FileDescriptor.out);
  private static final OutputStream err = new FileOutputStream(FileDescriptor.err);

  private static PrintStream printing(OutputStream file) {
    return new PrintStream(new BufferedOutputStream(new Output(file), BUFFER_BYTES), true);
  }

  private static void callMain(String mainClass, String[] arguments) {
    try {
      // This also initialises a class that only inherits its main method.
      Class<?> start = Class.forName(mainClass, true, new FreshLoader());
      Method main = start.getMethod("main", String[].class);
      if (!Modifier.isStatic(main.getModifiers())) giveUp();
      main.setAccessible(true);
      main.invoke(null, (Object) arguments);
    } catch (ReflectiveOperationException | Error error) {
      Throwable cause = error instanceof InvocationTargetException ? error.getCause() : error;
      if (cause instanceof ReflectiveOperationException) giveUp();
      if (!exited) exitCode = 1;
      group.uncaughtException(Thread.currentThread(), cause);
    }
  }

  private static void runCase(String mainClass, String[] arguments, InputStream input,
      OutputStream output) throws InterruptedException {
    exitCode = 0;
    exited = false;
    // The program may close its stream, but not the descriptor.
    System.setIn(new BufferedInputStream(new FilterInputStream(input) {
      @Override
      public void close() {}
    }));
    System.setOut(printing(output));
    System.setErr(printing(err));
    if (usesThreads) {
      callMainInNewThread(mainClass, arguments);
    } else {
      // A new thread would take a third of the time of a small case.
      callMain(mainClass, arguments);
      if (Thread.activeCount() > 1) giveUp();
    }
  }

  private static void callMainInNewThread(String mainClass, String[] arguments)
      throws InterruptedException {
    Thread[] running = {new Thread(group, () -> callMain(mainClass, arguments), "main")};
    running[0].start();
    do {
      if (running[0].isDaemon()) giveUp();
      running[0].join();
    } while (group.enumerate(running) > 0);
  }

  private static byte[] report(long event, long status, long microseconds) {
    ByteBuffer bytes = ByteBuffer.allocate(REPORT_BYTES).order(ByteOrder.nativeOrder());
    return bytes.putLong(event).putLong(status).putLong(microseconds).array();
  }

  public static void main(String[] words) throws Exception {
    Path folder = Paths.get(words[0]);
    try (Stream<Path> files = Files.walk(folder)) {
      for (Path file : (Iterable<Path>) files::iterator) {
        String name = folder.relativize(file).toString();
        if (name.endsWith(".class")) classes.put(name, adapted(Files.readAllBytes(file)));
      }
    }
    FileDescriptor channel = new FileDescriptor();
    Field number = FileDescriptor.class.getDeclaredField("fd");
    number.setAccessible(true);
    number.setInt(channel, CHANNEL);
    DataInputStream orders = new DataInputStream(new FileInputStream(channel));
    OutputStream reports = new FileOutputStream(channel);

    reports.write(report(READY, 0, 0));
    while (true) {
      ByteBuffer order = ByteBuffer.allocate(ORDER_BYTES).order(ByteOrder.nativeOrder());
      orders.readFully(order.array());
      byte[] text = new byte[(int) order.getLong()];
      orders.readFully(text);
      int count = (int) order.getLong();
      String[] arguments = Arrays.copyOfRange(words, 2, words.length);
      String[] given = new String(text, StandardCharsets.UTF_8).split("\0", -1);
      System.arraycopy(given, 0, arguments, arguments.length - count, count);

      long start = System.nanoTime();
      boolean isPiped = given.length > count + 1; // The last string is always empty.
      if (isPiped) {
        try (InputStream input = new FileInputStream(given[count]);
            OutputStream output = new FileOutputStream(given[count + 1])) {
          runCase(words[1], arguments, input, output);
        }
      } else {
        runCase(words[1], arguments, in, out);
      }
      int waitStatus = (exitCode & 0xFF) << 8;
      reports.write(report(COPY_ENDED, waitStatus, (System.nanoTime() - start) / 1000));
    }
  }
}
