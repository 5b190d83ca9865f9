package playgrade.host;

import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.VariableElement;

/** Tells, within one class, which strings may be made while the program runs. On literals alone, == works. */
final class BuiltStrings extends TreePathScanner<Void, Void> {
    private final Trees trees;
    /** The expressions that each variable may hold, or each method may return. */
    private final Map<Element, List<TreePath>> sources = new HashMap<>();

    BuiltStrings(Trees trees, TreePath type) {
        this.trees = trees;
        scan(type, null);
    }

    boolean mayBeBuilt(TreePath expression) {
        return mayBeBuilt(expression, new HashSet<>());
    }

    @Override
    public Void visitVariable(VariableTree tree, Void unused) {
        add(trees.getElement(getCurrentPath()), tree.getInitializer());
        return super.visitVariable(tree, unused);
    }

    @Override
    public Void visitAssignment(AssignmentTree tree, Void unused) {
        add(variableOf(tree.getVariable()), tree.getExpression());
        return super.visitAssignment(tree, unused);
    }

    @Override
    public Void visitCompoundAssignment(CompoundAssignmentTree tree, Void unused) {
        add(variableOf(tree.getVariable()), tree);
        return super.visitCompoundAssignment(tree, unused);
    }

    @Override
    public Void visitEnhancedForLoop(EnhancedForLoopTree tree, Void unused) {
        add(variableOf(tree.getVariable()), tree.getExpression());
        return super.visitEnhancedForLoop(tree, unused);
    }

    @Override
    public Void visitMethodInvocation(MethodInvocationTree tree, Void unused) {
        Element method = trees.getElement(getCurrentPath());
        if (method instanceof ExecutableElement) {
            List<? extends VariableElement> parameters = ((ExecutableElement) method).getParameters();
            for (int i = 0; i < Math.min(parameters.size(), tree.getArguments().size()); i++) {
                add(parameters.get(i), tree.getArguments().get(i));
            }
        }
        return super.visitMethodInvocation(tree, unused);
    }

    @Override
    public Void visitReturn(ReturnTree tree, Void unused) {
        TreePath method = getCurrentPath();
        while (method != null && !(method.getLeaf() instanceof MethodTree)) {
            method = method.getParentPath();
        }
        add(method == null ? null : trees.getElement(method), tree.getExpression());
        return super.visitReturn(tree, unused);
    }

    /** An array stands for all its items. */
    private Element variableOf(Tree target) {
        while (target instanceof ArrayAccessTree) {
            target = ((ArrayAccessTree) target).getExpression();
        }
        return trees.getElement(new TreePath(getCurrentPath(), target));
    }

    private void add(Element holder, Tree value) {
        if (holder != null && value != null) {
            sources.computeIfAbsent(holder, key -> new ArrayList<>()).add(new TreePath(getCurrentPath(), value));
        }
    }

    private boolean mayBeBuilt(TreePath path, Set<Element> followed) {
        switch (path.getLeaf().getKind().name()) {
            case "STRING_LITERAL":
            case "NULL_LITERAL":
                return false;
            case "IDENTIFIER":
            case "MEMBER_SELECT":
            case "METHOD_INVOCATION":
                return mayHoldBuilt(trees.getElement(path), followed);
            case "PARENTHESIZED":
            case "CONDITIONAL_EXPRESSION":
            case "ARRAY_ACCESS":
            case "NEW_ARRAY":
            case "SWITCH_EXPRESSION":
                return stringsWithin(path).stream().anyMatch(part -> mayBeBuilt(part, followed));
            default:
                return true;
        }
    }

    private boolean mayHoldBuilt(Element holder, Set<Element> followed) {
        if (holder instanceof VariableElement && ((VariableElement) holder).getConstantValue() != null) {
            return false;
        }
        List<TreePath> values = sources.get(holder);
        return values == null || followed.add(holder) && values.stream().anyMatch(value -> mayBeBuilt(value, followed));
    }

    /** The outermost parts of an expression that are strings, or arrays of them. */
    private List<TreePath> stringsWithin(TreePath whole) {
        List<TreePath> parts = new ArrayList<>();
        new TreePathScanner<Void, Void>() {
            @Override
            public Void scan(Tree tree, Void unused) {
                TreePath part = tree == null ? null : new TreePath(getCurrentPath(), tree);
                if (part == null || !String.valueOf(trees.getTypeMirror(part)).startsWith("java.lang.String")) {
                    return super.scan(tree, unused);
                }
                Element named = trees.getElement(part);
                if (named == null || !named.getKind().isClass()) {
                    parts.add(part);
                }
                return null;
            }
        }.scan(whole, null);
        return parts;
    }
}
