package playgrade.host;

import java.io.File;
import java.net.MalformedURLException;
import java.net.URL;
import java.util.Map;

/** Loads the student's classes afresh for one game, so that no static field outlives it. */
final class StudentLoader extends ClassLoader {
    static final String NAME = "student";

    private final Map<String, byte[]> classes;

    StudentLoader(Map<String, byte[]> classes) {
        super(NAME, StudentLoader.class.getClassLoader());
        this.classes = classes;
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (name.startsWith("playgrade.host.") || !classes.containsKey(name)) {
            return Class.forName(name, false, getParent());
        }
        Class<?> loaded = findLoadedClass(name);
        byte[] code = classes.get(name);
        return loaded != null ? loaded : defineClass(name, code, 0, code.length);
    }

    /** The submission's data files lie in the working folder. */
    @Override
    protected URL findResource(String name) {
        File file = new File(DataFiles.toRead(name));
        try {
            return file.isFile() && Guard.isInScratch(file.getPath()) ? file.toURI().toURL() : null;
        } catch (MalformedURLException unusable) {
            return null;
        }
    }
}
