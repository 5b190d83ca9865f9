package playgrade.host;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.ForwardingJavaFileObject;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;

/**
 * The JDK's class files, listed and read once for all submissions. Only their bytes are kept: javac makes its symbols
 * afresh each time, so that no submission can change what another one's names mean.
 */
final class JdkClasses extends ForwardingJavaFileManager<JavaFileManager> {
    private final Map<String, List<JavaFileObject>> listings = new HashMap<>();

    JdkClasses(JavaFileManager jdk) {
        super(jdk);
    }

    @Override
    public Iterable<JavaFileObject> list(Location location, String packageName, Set<JavaFileObject.Kind> kinds, boolean recurse)
            throws IOException {
        if (recurse || !kinds.contains(JavaFileObject.Kind.CLASS)) {
            return super.list(location, packageName, kinds, recurse);
        }
        String key = location.getName() + " " + packageName;
        List<JavaFileObject> listed = listings.get(key);
        if (listed == null) {
            listed = new ArrayList<>();
            for (JavaFileObject file : super.list(location, packageName, Set.of(JavaFileObject.Kind.CLASS), false)) {
                String name = super.inferBinaryName(location, file);
                if (!isAnonymous(name)) {
                    listed.add(new Kept(file, name));
                }
            }
            if (!listed.isEmpty()) {
                listings.put(key, listed);
            }
        }
        return listed;
    }

    @Override
    public String inferBinaryName(Location location, JavaFileObject file) {
        return file instanceof Kept ? ((Kept) file).binaryName : super.inferBinaryName(location, file);
    }

    /** No program can name such a class. */
    private static boolean isAnonymous(String name) {
        int last = name.lastIndexOf('$') + 1;
        return last > 0 && last < name.length() && Character.isDigit(name.charAt(last));
    }

    private static final class Kept extends ForwardingJavaFileObject<JavaFileObject> {
        final String binaryName;
        private byte[] bytes;

        Kept(JavaFileObject file, String binaryName) {
            super(file);
            this.binaryName = binaryName;
        }

        @Override
        public Kind getKind() {
            return Kind.CLASS;
        }

        @Override
        public InputStream openInputStream() throws IOException {
            if (bytes == null) {
                try (InputStream in = super.openInputStream()) {
                    bytes = in.readAllBytes();
                }
            }
            return new ByteArrayInputStream(bytes);
        }
    }
}
