package playgrade.host;

import java.lang.reflect.InvocationTargetException;
import java.util.ArrayList;
import java.util.List;

/** Reports an uncaught exception, with the frames of the student's own code. */
final class Failures {
    static boolean isTheProgramsToHandle(Throwable thrown) {
        return Game.current.end == null && thrown != Game.STOP && !(thrown instanceof OutOfMemoryError) && !isOurs(thrown);
    }

    static void record(Game game, Throwable thrown) {
        boolean isPlain = thrown instanceof InvocationTargetException && thrown.getCause() instanceof Exception;
        while ((thrown instanceof InvocationTargetException || thrown instanceof ExceptionInInitializerError)
                && thrown.getCause() != null) {
            thrown = thrown.getCause();
        }
        if (game.end != null || thrown == Game.STOP) {
            return;
        }
        String message = thrown.getMessage() == null ? "" : Names.unmasked(thrown.getMessage());
        if (thrown instanceof OutOfMemoryError) {
            game.overLimit(message.contains("thread") ? "threads" : "memory", thrown.getStackTrace());
        } else if (isOurs(thrown)) {
            Lacking.end("uses a part of Java that the grader cannot stand in for (" + message.split("\n")[0] + ")");
        } else {
            String kind = Wire.quote(wantsWindow(thrown) ? "java.awt.HeadlessException" : thrown.getClass().getName());
            String error = ",\"error\":{\"kind\":" + kind + ",\"message\":" + Wire.quote(message) + "}";
            boolean wasRefused = game.refusal != null && (thrown == game.refusal || thrown.getCause() == game.refusal);
            String lacks = wasRefused ? ",\"lacks\":" + Wire.quote("The program " + game.refused + ".") : "";
            game.crashedPlainly = isPlain;
            game.finish("crashed", error + lacks + frames(thrown.getStackTrace()));
        }
    }

    /** What javac has just compiled links, unless it is the patching that broke it. */
    private static boolean isOurs(Throwable thrown) {
        boolean hasNoMain = thrown.getStackTrace().length > 0 && thrown.getStackTrace()[0].getClassName().endsWith(".LoadedProgram");
        return thrown instanceof IncompatibleClassChangeError && !hasNoMain
                || thrown instanceof VerifyError || thrown instanceof BootstrapMethodError || thrown instanceof ClassFormatError;
    }

    /** With no screen and no fonts, the toolkit fails in many ways before it gets to saying so. */
    private static boolean wantsWindow(Throwable thrown) {
        for (StackTraceElement frame : thrown.getStackTrace()) {
            String name = frame.getClassName();
            if ("java.desktop".equals(frame.getModuleName()) && (name.startsWith("javax.swing.") || name.startsWith("sun."))) {
                return true;
            }
            if (StudentLoader.NAME.equals(frame.getClassLoaderName())) {
                break;
            }
        }
        return false;
    }

    static String frames(StackTraceElement[] stack) {
        List<String> frames = new ArrayList<>();
        for (StackTraceElement frame : stack) {
            if (StudentLoader.NAME.equals(frame.getClassLoaderName()) && frame.getLineNumber() > 0 && frames.size() < 20) {
                frames.add("[" + Wire.quote(frame.getClassName()) + "," + frame.getLineNumber() + "]");
            }
        }
        return ",\"frames\":" + frames;
    }
}
