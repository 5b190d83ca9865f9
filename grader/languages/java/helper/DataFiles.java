package playgrade.host;

import java.io.File;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.Locale;

/** Finds the file that a name means on the student's laptop: in another case, with backslashes, or under src. */
final class DataFiles {
    /** The name itself, if there is no such file. */
    static String toRead(String name) {
        if (new File(name).exists()) {
            return name;
        }
        File respelt = respelt(name);
        if (respelt.exists()) {
            return respelt.getPath();
        }
        // What was handed in has often lost its folders. What the game wrote has not.
        File folder = respelt.getParentFile();
        boolean mayHaveMoved = (folder == null || !folder.isDirectory() || folder.getName().equals("."))
                && (!respelt.isAbsolute() || Guard.isInScratch(respelt.getPath()))
                && !Game.current.namesWritten.contains(lastName(name));
        File found = mayHaveMoved ? search(respelt.getName()) : null;
        return found == null ? name : found.getPath();
    }

    static String toWrite(String name) {
        File respelt = respelt(name);
        if (!respelt.exists()) {
            Game.current.namesWritten.add(lastName(name));
        }
        return respelt.equals(new File(name)) || !Guard.isInScratch(respelt.getPath()) ? name : respelt.getPath();
    }

    private static String lastName(String name) {
        return new File(name.replace('\\', '/')).getName().toLowerCase(Locale.ROOT);
    }

    /** Each part that is not there is taken from its folder's listing, in any case. A missing src is left out. */
    private static File respelt(String name) {
        File file = new File(name.replace('\\', '/'));
        if (file.exists() || file.getName().isEmpty()) {
            return file;
        }
        File folder = file.getParent() == null ? null : respelt(file.getParent());
        if (folder != null && !folder.exists() && folder.getName().equals("src")) {
            folder = folder.getParentFile();
        }
        String listed = folder == null ? "." : folder.getPath();
        for (File entry : entries(new File(listed))) {
            if (entry.getName().equalsIgnoreCase(file.getName())) {
                return new File(folder, entry.getName());
            }
        }
        return new File(folder, file.getName());
    }

    /** The nearest to the working folder. */
    private static File search(String lastName) {
        Deque<File> folders = new ArrayDeque<>(Arrays.asList(new File("."), Guard.SCRATCH));
        while (!folders.isEmpty()) {
            for (File entry : entries(folders.remove())) {
                if (entry.isDirectory()) {
                    folders.add(entry);
                } else if (entry.getName().equalsIgnoreCase(lastName)) {
                    return entry;
                }
            }
        }
        return null;
    }

    private static File[] entries(File folder) {
        File[] entries = Guard.isInScratch(folder.getPath()) ? folder.listFiles() : null;
        if (entries == null) {
            return new File[0];
        }
        Arrays.sort(entries);
        return entries;
    }
}
