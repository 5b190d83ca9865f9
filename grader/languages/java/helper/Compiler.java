package playgrade.host;

import com.sun.source.util.JavacTask;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** The warm compiler that submissions share. It takes text, returns class bytes, and runs none of it. */
public final class Compiler {
    // Joining strings with StringBuilder spares every game the start-up of invokedynamic.
    private static final List<String> OPTIONS =
            List.of("-proc:none", "-g", "-XDstringConcat=inline", "-Xlint:none", "-Xmaxerrs", "20");

    private final JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    private final JdkClasses jdk;

    Compiler() throws IOException {
        StandardJavaFileManager standard = javac.getStandardFileManager(null, Locale.ROOT, StandardCharsets.UTF_8);
        standard.setLocation(StandardLocation.CLASS_PATH, List.of());
        jdk = new JdkClasses(standard);
        // Nearly every program needs these, and the first one may be some time in coming.
        JavaFileManager.Location base = standard.getLocationForModule(StandardLocation.SYSTEM_MODULES, "java.base");
        for (String name : List.of("java.lang", "java.util", "java.io")) {
            jdk.list(base, name, EnumSet.of(JavaFileObject.Kind.CLASS), false);
        }
    }

    public static void main(String[] args) throws IOException {
        new Compiler().serve(new Wire());
    }

    /** A request is the modules to use (or nothing for all), then each file's types and text, the entry first. */
    void serve(Wire wire) {
        for (String[] request = wire.request(); request != null; request = wire.request()) {
            MemoryFiles files = new MemoryFiles(jdk);
            for (int i = 1; i < request.length; i += 2) {
                files.add(Wire.text(request[i]).split(" "), Wire.text(request[i + 1]));
            }
            List<String> options = new ArrayList<>(OPTIONS);
            if (!request[0].isEmpty()) {
                options.addAll(List.of("--limit-modules", request[0]));
            }
            compile(options, files, wire);
        }
    }

    private void compile(List<String> options, MemoryFiles files, Wire wire) {
        DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
        JavacTask task = (JavacTask) javac.getTask(new StringWriter(), files, diagnostics, options, null, List.of(files.entry()));
        Facts facts = new Facts(task);
        task.addTaskListener(facts);
        boolean compiled = task.call();

        List<String> errors = new ArrayList<>();
        for (Diagnostic<? extends JavaFileObject> said : diagnostics.getDiagnostics()) {
            if (said.getKind() == Diagnostic.Kind.ERROR) {
                errors.add("[" + Wire.quote(said.getCode()) + "," + Wire.quote(said.getMessage(Locale.ROOT)) + ","
                        + MemoryFiles.place(said.getSource(), said.getPosition()) + "]");
            }
        }
        List<String> classes = new ArrayList<>();
        ByteArrayOutputStream code = new ByteArrayOutputStream();
        for (MemoryFiles.Output output : files.outputs) {
            classes.add("[" + Wire.quote(output.className) + "," + output.source + "," + output.bytes.size() + "]");
            code.writeBytes(output.bytes.toByteArray());
        }
        String json = "{\"compiled\":" + compiled + ",\"errors\":" + errors + ",\"facts\":" + facts.found
                + ",\"classes\":" + classes + "}";
        wire.reply(json, code.toByteArray(), code.size());
    }
}
