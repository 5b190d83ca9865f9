package playgrade.host;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.CaseTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.SwitchTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TaskEvent;
import com.sun.source.util.TaskListener;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Notes code that often explains a failure: a case with no break, and == on strings that may differ. */
final class Facts extends TreePathScanner<Void, Void> implements TaskListener {
    private static final Set<String> LEAVING = Set.of("BREAK", "CONTINUE", "RETURN", "THROW", "YIELD");

    final List<String> found = new ArrayList<>();
    private final Trees trees;
    private TreePath type;
    private BuiltStrings built;

    Facts(JavacTask task) {
        trees = Trees.instance(task);
    }

    @Override
    public void finished(TaskEvent event) {
        if (event.getKind() == TaskEvent.Kind.ANALYZE && event.getTypeElement() != null) {
            type = trees.getPath(event.getTypeElement());
            built = null;
            if (type != null) {
                scan(type, null);
            }
        }
    }

    @Override
    public Void visitSwitch(SwitchTree tree, Void unused) {
        List<? extends CaseTree> cases = tree.getCases();
        for (int i = 0; i < cases.size() - 1; i++) {
            List<? extends StatementTree> body = cases.get(i).getStatements(); // null after an arrow
            if (body != null && !body.isEmpty() && !leaves(body.get(body.size() - 1))) {
                note("switch-fallthrough", body.get(body.size() - 1));
            }
        }
        return super.visitSwitch(tree, unused);
    }

    @Override
    public Void visitBinary(BinaryTree tree, Void unused) {
        boolean compares = tree.getKind() == Tree.Kind.EQUAL_TO || tree.getKind() == Tree.Kind.NOT_EQUAL_TO;
        if (compares && isString(tree.getLeftOperand()) && isString(tree.getRightOperand())
                && (mayBeBuilt(tree.getLeftOperand()) || mayBeBuilt(tree.getRightOperand()))) {
            note("string-identity", tree);
        }
        return super.visitBinary(tree, unused);
    }

    private static boolean leaves(StatementTree statement) {
        if (statement instanceof BlockTree) {
            List<? extends StatementTree> body = ((BlockTree) statement).getStatements();
            return !body.isEmpty() && leaves(body.get(body.size() - 1));
        }
        if (statement instanceof IfTree) {
            return leaves(((IfTree) statement).getThenStatement()) && leaves(((IfTree) statement).getElseStatement());
        }
        return statement != null
                && (LEAVING.contains(statement.getKind().name()) || statement.toString().startsWith("System.exit("));
    }

    private boolean isString(Tree operand) {
        return "java.lang.String".equals(String.valueOf(trees.getTypeMirror(new TreePath(getCurrentPath(), operand))));
    }

    private boolean mayBeBuilt(Tree operand) {
        if (built == null) {
            built = new BuiltStrings(trees, type);
        }
        return built.mayBeBuilt(new TreePath(getCurrentPath(), operand));
    }

    private void note(String fact, Tree where) {
        CompilationUnitTree file = getCurrentPath().getCompilationUnit();
        long position = trees.getSourcePositions().getStartPosition(file, where);
        found.add("[\"" + fact + "\"," + MemoryFiles.place(file.getSourceFile(), position) + "]");
    }
}
