package java.util.regex;

class Pattern { static Pattern compile(String regex, int... flags); Matcher matcher(CharSequence input); String[] split(CharSequence input, int... limit); }
class Matcher { boolean matches(); boolean find(int... from); String group(Object... which); int start(Object... group); int end(Object... group); String replaceAll(Object with); }
