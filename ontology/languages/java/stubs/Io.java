package java.io;

import java.nio.file.Path;
import java.util.stream.Stream;

@Complete interface Serializable {}
@Complete interface Closeable extends AutoCloseable { void close(); }
@Complete interface Flushable { void flush(); }
class File implements Serializable, Comparable<File> { String getName(); String getPath(); String getAbsolutePath(); File getParentFile(); File[] listFiles(Object... filter); Path toPath(); }
class InputStream implements Closeable { int read(); int read(byte[] into, int... range); byte[] readAllBytes(); }
class OutputStream implements Closeable, Flushable {}
class Reader implements Readable, Closeable { int read(); int read(char[] into, int... range); }
class Writer implements Appendable, Closeable, Flushable {}
class FileInputStream extends InputStream {} class ByteArrayInputStream extends InputStream {} class FilterInputStream extends InputStream {} class BufferedInputStream extends FilterInputStream {}
class FileOutputStream extends OutputStream {} class FilterOutputStream extends OutputStream {} class BufferedOutputStream extends FilterOutputStream {}
class ByteArrayOutputStream extends OutputStream { byte[] toByteArray(); } class PrintStream extends FilterOutputStream implements Appendable {}
class StringReader extends Reader {} class InputStreamReader extends Reader {} class FileReader extends InputStreamReader {}
class BufferedReader extends Reader { String readLine(); Stream<String> lines(); }
class StringWriter extends Writer {} class PrintWriter extends Writer {} class BufferedWriter extends Writer {} class OutputStreamWriter extends Writer {} class FileWriter extends OutputStreamWriter {}
class IOException extends Exception {} class EOFException extends IOException {} class FileNotFoundException extends IOException {} class UncheckedIOException extends RuntimeException {}
