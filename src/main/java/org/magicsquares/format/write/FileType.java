package org.magicsquares.format.write;

/** What an answer's bytes are called. */
public interface FileType {
    FileType ZIP = new FileType() {
        @Override
        public String mediaType() {
            return "application/zip";
        }

        @Override
        public String id() {
            return "zip";
        }
    };

    String mediaType();

    /** Its name as a parameter, and as a file's extension. */
    String id();

    /** What opening a document of this type counts as, in nodes, however little it holds. */
    default long startingNodes() {
        return 0;
    }
}
