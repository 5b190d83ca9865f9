package playgrade.host;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardLocation;

/** A submission as a source path, so that javac reads only the files that the entry point reaches. */
final class MemoryFiles extends ForwardingJavaFileManager<JavaFileManager> {
    final List<Output> outputs = new ArrayList<>();
    private final List<Source> sources = new ArrayList<>();
    private int files;

    MemoryFiles(JavaFileManager jdk) {
        super(jdk);
    }

    /** A file is listed once for each type that it declares, whatever it is called. */
    void add(String[] types, String text) {
        for (String type : types) {
            sources.add(new Source(files, type, text));
        }
        files++;
    }

    JavaFileObject entry() {
        return sources.get(0);
    }

    /** As JSON: the file's index in the request, and an offset in UTF-16 units. */
    static String place(FileObject file, long position) {
        return (file instanceof Source ? ((Source) file).index : 0) + "," + position;
    }

    @Override
    public boolean hasLocation(Location location) {
        return location == StandardLocation.SOURCE_PATH || super.hasLocation(location);
    }

    @Override
    public Iterable<JavaFileObject> list(Location location, String packageName, Set<JavaFileObject.Kind> kinds, boolean recurse)
            throws IOException {
        if (location != StandardLocation.SOURCE_PATH) {
            return super.list(location, packageName, kinds, recurse);
        }
        List<JavaFileObject> listed = new ArrayList<>();
        for (Source source : sources) {
            if (source.type.substring(0, Math.max(0, source.type.lastIndexOf('.'))).equals(packageName)) {
                listed.add(source);
            }
        }
        return listed;
    }

    @Override
    public String inferBinaryName(Location location, JavaFileObject file) {
        return file instanceof Source ? ((Source) file).type : super.inferBinaryName(location, file);
    }

    @Override
    public JavaFileObject getJavaFileForInput(Location location, String className, JavaFileObject.Kind kind) throws IOException {
        return location == StandardLocation.SOURCE_PATH ? null : super.getJavaFileForInput(location, className, kind);
    }

    @Override
    public boolean isSameFile(FileObject first, FileObject second) {
        return first.equals(second);
    }

    @Override
    public JavaFileObject getJavaFileForOutput(Location location, String className, JavaFileObject.Kind kind, FileObject sibling) {
        outputs.add(new Output(className, sibling instanceof Source ? ((Source) sibling).index : 0));
        return outputs.get(outputs.size() - 1);
    }

    private static URI uri(String type, JavaFileObject.Kind kind) {
        try {
            return new URI("memory", null, "/" + type.replace('.', '/') + kind.extension, null);
        } catch (URISyntaxException impossible) {
            throw new IllegalArgumentException(impossible);
        }
    }

    private static final class Source extends SimpleJavaFileObject {
        final int index;
        final String type;
        final String text;

        Source(int index, String type, String text) {
            super(uri(type, Kind.SOURCE), Kind.SOURCE);
            this.index = index;
            this.type = type;
            this.text = text;
        }

        @Override
        public CharSequence getCharContent(boolean ignoreEncodingErrors) {
            return text;
        }

        /** A public class may stand in a file of any name. */
        @Override
        public boolean isNameCompatible(String simpleName, Kind kind) {
            return kind == Kind.SOURCE && !simpleName.endsWith("-info");
        }
    }

    static final class Output extends SimpleJavaFileObject {
        final String className;
        final int source;
        final ByteArrayOutputStream bytes = new ByteArrayOutputStream();

        Output(String className, int source) {
            super(uri(className, Kind.CLASS), Kind.CLASS);
            this.className = className;
            this.source = source;
        }

        @Override
        public OutputStream openOutputStream() {
            return bytes;
        }
    }
}
