package org.magicsquares.format.read.batch;

import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.format.read.block.Found;
import org.magicsquares.format.read.line.Notes;
import org.magicsquares.format.read.line.Place;

/** Is given what one file of a batch holds, and then exactly one of the three ways in which a file can end. */
public interface FileReceiver {

    /** Makes a receiver for each file. */
    interface Factory {

        FileReceiver open(FilePath path, Place place);

        /** Is told of a file that was not read, because its name does not match. */
        void leaveOut(FilePath path);

        /** Is told of a folder that may have nothing to read, by the path of a file with no name in it. */
        void addFolder(FilePath path);
    }

    /** A refusal from here is one of this file. */
    void add(Found found);

    /** The file was read to its end. A refusal from this method, or from the next two, is one of the whole request. */
    void end(Notes notes);

    /** The rest of the file cannot be read. What was found before still stands. */
    void endInFault(Refusal why, Notes notes);

    /** The file is past a limit by itself, so nothing in it counts. */
    void endTooLong(Refusal why);
}
