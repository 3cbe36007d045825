package org.magicsquares.format.read.batch;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Where a file is in a request: its part's name, followed by its place in any zips.
 *
 * @param steps the folders and zips that it is in, and last its own name. A raw body has none.
 * @param shown how an answer names it, which leaves out the outermost zip. Null for a raw body.
 */
public record FilePath(List<String> steps, @Nullable String shown) {

    static final FilePath RAW_BODY = new FilePath(List.of(), null);

    private static final int LONGEST_NAME = 500;
    private static final Splitter AT_SLASHES =
            Splitter.on(CharMatcher.anyOf("/\\")).omitEmptyStrings();

    /** What macOS and Windows add to a folder or a zip. */
    private static final String OF_A_SYSTEM = "__MACOSX|\\._.*|\\.DS_Store|Thumbs\\.db|desktop\\.ini";

    /** The folders and settings of version control, editors and Python. */
    private static final String OF_A_TOOL =
            "\\.(?:git|gitignore|gitattributes|hg|svn|idea|vs|vscode|ipynb_checkpoints)|__pycache__";

    /** What Excel, LibreOffice and Vim leave beside a file that is open. */
    private static final String OF_AN_OPEN_FILE = "~\\$.*|\\.~lock\\..*|\\..*\\.swp";

    private static final Pattern NOBODYS_WORK =
            Pattern.compile(String.join("|", OF_A_SYSTEM, OF_A_TOOL, OF_AN_OPEN_FILE), Pattern.CASE_INSENSITIVE);

    static FilePath ofPart(String name) {
        return RAW_BODY.inside(name, true);
    }

    /** The path of an entry in the zip that has this path. */
    FilePath inside(String entryName, boolean isOutermost) {
        String name = Ascii.truncate(entryName, LONGEST_NAME, "…");
        List<String> all = new ArrayList<>(steps);
        AT_SLASHES.splitToStream(name).filter(step -> !step.equals(".")).forEach(all::add);
        if (all.size() == steps.size()) {
            all.add(name);
        }
        return new FilePath(
                List.copyOf(all), isOutermost ? name : Ascii.truncate(shown + "/" + name, LONGEST_NAME, "…"));
    }

    /** For a later file with the same path, so that it cannot be taken for the first: "out.txt (2)". */
    FilePath numbered(int copy) {
        List<String> all = new ArrayList<>(steps);
        all.set(all.size() - 1, ownName() + " (" + copy + ")");
        return new FilePath(List.copyOf(all), shown);
    }

    public boolean isNamed() {
        return !steps.isEmpty();
    }

    public String ownName() {
        return isNamed() ? steps.get(steps.size() - 1) : "";
    }

    /** Whether a system or a tool made it, as with ".DS_Store", ".git/HEAD" and "~$marks.xlsx". */
    boolean isNobodysWork() {
        return steps.stream().anyMatch(step -> NOBODYS_WORK.matcher(step).matches());
    }
}
