package org.magicsquares.format.read.batch;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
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

    /** The folders and settings of version control and editors. */
    private static final String OF_A_TOOL =
            "\\.(?:git|gitignore|gitattributes|hg|svn|idea|vs|vscode|ipynb_checkpoints)";

    /** Python's caches, and other people's libraries. */
    private static final String OF_A_LANGUAGE = "__pycache__|\\.?venv|site-packages|node_modules";

    /** What Excel, LibreOffice, Vim and Emacs leave beside a file that is open. */
    private static final String OF_AN_OPEN_FILE = "~\\$.*|\\.~lock\\..*|\\..*\\.swp|#.*#";

    /** An editor's copy of a file as it was before. */
    private static final Set<String> BACKUP_ENDINGS = Set.of("~", ".bak", ".orig");

    private static final Pattern NOBODYS_WORK = Pattern.compile(
            String.join("|", OF_A_SYSTEM, OF_A_TOOL, OF_A_LANGUAGE, OF_AN_OPEN_FILE), Pattern.CASE_INSENSITIVE);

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
        return ownSteps() < steps.size() || BACKUP_ENDINGS.stream().anyMatch(ownName()::endsWith);
    }

    /** How many steps come before the first that a system or a tool made. */
    private int ownSteps() {
        int count = 0;
        while (count < steps.size() && !NOBODYS_WORK.matcher(steps.get(count)).matches()) {
            count++;
        }
        return count;
    }

    /** The path of a file with no name in the folder that has this path. */
    FilePath asFolder() {
        return new FilePath(Stream.concat(steps.stream(), Stream.of("")).toList(), shown);
    }

    /** The path of a file with no name in the innermost folder round this file that a person made. */
    FilePath ownFolder() {
        return new FilePath(steps.subList(0, Math.min(ownSteps(), steps.size() - 1)), null).asFolder();
    }
}
