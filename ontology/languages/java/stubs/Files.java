package java.nio.file;

import java.io.*;
import java.util.List;
import java.util.stream.Stream;

interface Path extends Comparable<Path>, Iterable<Path> {
  Path resolve(Object other); Path relativize(Path other); Path getParent(); Path getFileName(); Path normalize(); Path toAbsolutePath(); File toFile(); static Path of(Object first, String... more);
}
class Paths { static Path get(Object first, String... more); }
class Files {
  static Stream<Path> list(Path folder); static Stream<Path> walk(Path folder, Object... options); static Stream<String> lines(Path file, Object... charset);
  static List<String> readAllLines(Path file, Object... charset); static String readString(Path file, Object... charset); static byte[] readAllBytes(Path file);
  static InputStream newInputStream(Path file, Object... options); static BufferedReader newBufferedReader(Path file, Object... charset);
}
