package org.magicsquares.format.read.batch;

import com.google.common.base.Splitter;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A pattern for a file's own name, in any letter case: "*.txt", "out?.{txt,csv}" or "n[357].txt". */
public final class Glob {

    /** "[a-c]", "{txt,csv}", or any one character. */
    private static final Pattern TOKEN =
            Pattern.compile("\\[(?<range>!?[\\w-]++)\\]|\\{(?<choices>[^{}]*+)\\}|.", Pattern.DOTALL);

    public static final Glob ANY = new Glob("*");

    private final String text;
    private final Pattern pattern;

    /**
     * The JDK's globs need a name that is a valid path on this machine, and can take exponential time.
     *
     * @throws IllegalArgumentException if a range runs backwards
     */
    public Glob(String text) {
        this.text = text;
        List<String> parts =
                Splitter.on('*').splitToStream(text).map(Glob::regex).toList();
        StringBuilder regex = new StringBuilder(parts.get(0));
        for (int k = 1; k < parts.size(); k++) {
            // Between two stars, the first place where a part fits is as good as any later one.
            regex.append(k < parts.size() - 1 ? "(?>.*?" + parts.get(k) + ")" : ".*" + parts.get(k));
        }
        this.pattern =
                Pattern.compile(regex.toString(), Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE | Pattern.DOTALL);
    }

    private static String regex(String part) {
        StringBuilder regex = new StringBuilder();
        Matcher token = TOKEN.matcher(part);
        while (token.find()) {
            if (token.group("range") != null) {
                regex.append('[').append(token.group("range").replace('!', '^')).append(']');
            } else if (token.group("choices") != null) {
                regex.append(Splitter.on(',')
                        .splitToStream(token.group("choices"))
                        .distinct()
                        .map(Pattern::quote)
                        .collect(Collectors.joining("|", "(?:", ")")));
            } else {
                regex.append(token.group().equals("?") ? "." : Pattern.quote(token.group()));
            }
        }
        return regex.toString();
    }

    boolean matches(String name) {
        return pattern.matcher(name).matches();
    }

    @Override
    public String toString() {
        return text;
    }
}
