"""javac's errors of grammar. The first rule that matches is used."""

from grader.languages.explain.rules import Rule

_EXPECTED = r"expected\d?"
# With a dot that leads nowhere, the name that javac expects is the one after the dot.
_STATEMENT = r'^(?![^"]*\.[^\w"])\s*(?!(?:if|while|for|switch)\b)[\w.]+\s*(?:\(|[-+*/]?=|\+\+|--)'
_OUTSIDE_METHOD = (
    "A statement must stand inside a method, such as `main`. "
    "If this one was meant to, look above it for a `}` that ends the method too early."
)
_OUTSIDE_CLASS = (
    "Java takes this to be outside the class. Count the braces above it: "
    "a `}` too many, or a `{` too few, ends the class early."
)
_ONE_CHARACTER = "Single quotes hold exactly one character, as in `'U'`. Any other text needs double quotes."

RULES: tuple[Rule, ...] = (
    Rule(
        "premature.eof",
        "The file ends while something is still open. Most often a `{` is never closed, and it may be far "
        "above this line. Indent the code evenly, and find the `{` that has no `}`.",
    ),
    Rule("class.method.or.field.expected|extraneous.semicolon", _OUTSIDE_CLASS),
    Rule(_EXPECTED, _OUTSIDE_CLASS, "^class, interface"),
    Rule(
        _EXPECTED,
        "Java has no `$word`. It writes `else if`, as two words.",
        line=r"\b(?P<word>elif|elseif|elsif)\b",
    ),
    Rule(_EXPECTED, "Java writes `&&` for and, and `||` for or.", r"^'[);]'", r'^[^"/]*\s(?:and|or)\s'),
    Rule(
        _EXPECTED,
        "Keywords are written in small letters, so Java does not know `$word`.",
        line=r"^[\s}]*(?P<word>If|Else|While|For|Switch|Case|Public|Static|Return)\b",
    ),
    Rule(_EXPECTED, "`else` takes no condition. To test another one, write `else if`.", "^';'", r"\belse\s*\("),
    Rule(
        _EXPECTED,
        "Java reads this as a method inside another method, which cannot be. Is a `}` missing above this line?",
        "^';'",
        r"^\s*(?:void|int|boolean|char|double|String)(?:\[\])* +\w+\s*\([^()]*\)\s*(?:\{|$)",
    ),
    Rule(
        _EXPECTED,
        "The three parts of a `for` header are separated by semicolons, not commas.",
        "^';'",
        r"\bfor\s*\([^;:)]*,[^;:]*\)",
    ),
    Rule(
        rf"illegal.start.of.(?:expr|type)|{_EXPECTED}",
        "Java has no `$sign`. In `<=` and `>=`, the `=` comes second.",
        line=r"""^[^"'/]*(?<![=!<>])(?P<sign>=[<>])""",
    ),
    Rule(
        _EXPECTED,
        "Java expected the statement to end at the mark, but more follows. Look there for a missing `=`, "
        "operator or semicolon, or a bracket too many.",
        "^';' expected",
        r";\s*(?://.*)?$",
    ),
    Rule("illegal.dot", "A dot must stand between two names."),
    Rule(
        _EXPECTED,
        "Java expected the statement to end at the mark. Usually its semicolon `;` is missing.",
        "^';' expected",
    ),
    Rule(
        _EXPECTED,
        "Java expected a closing `)` at the mark. Count the brackets, and check that no `+` or comma is "
        "missing between two values.",
        r"^'\)'",
    ),
    Rule(
        _EXPECTED,
        "Java expected an opening `(` at the mark. A condition and a method's parameters stand in round brackets.",
        r"^'\(' expected",
    ),
    Rule(_EXPECTED, "A `do` block must be followed by `while`, a condition and a semicolon.", "^while expected"),
    Rule(_EXPECTED, _OUTSIDE_METHOD, "^<identifier>", _STATEMENT),
    Rule(
        _EXPECTED,
        "Java expected a name at the mark. A declaration needs both a type and a name, and a keyword cannot be a name.",
        "^<identifier>",
    ),
    Rule(
        _EXPECTED,
        "Java expected `$what` at the mark. Look for something missing or extra just before it.",
        r"^'(?P<what>[^']+)' expected",
    ),
    Rule(_EXPECTED, "Java cannot read on from the mark. Look for something missing or extra just before it."),
    Rule(
        "dot.class.expected",
        "A type stands where Java expected a value. When you use a variable, or pass it to a method, "
        "write its name without its type.",
    ),
    Rule("statement.not.expected", _OUTSIDE_METHOD),
    Rule(
        "illegal.start.of.type",
        _OUTSIDE_METHOD,
        line=r"^\s*(?:(?:if|else|for|while|do|switch|return|try)\b|System\.)",
    ),
    Rule(
        "illegal.start.of.type",
        "Java expected a type here, such as `int`. Check the brackets on this line and the braces above it.",
    ),
    Rule(
        "illegal.start.of.expr",
        "A method cannot be declared inside another, and a variable inside a method takes no `$word`. Is "
        "a `}` missing above this line?",
        line=r"^\s*(?P<word>public|private|protected|static)\b",
    ),
    Rule(
        "illegal.start.of.(?:expr|stmt)",
        "Java expected a value or a statement at the mark. Look for an operator with nothing beside it, "
        "or a stray bracket or comma.",
    ),
    Rule(
        "not.stmt",
        "As written, this does nothing, so Java refuses it. Look for a missing `=`, `==` in place of `=`, "
        "or a call without its brackets.",
    ),
    Rule(
        "else.without.if",
        "This `else` has no `if` to belong to. Look for a semicolon right after the `if (...)`, or for "
        "missing braces around the statements between the two.",
    ),
    Rule("unclosed.str.lit", "A string starts at the mark and has no closing double quote on the same line."),
    Rule("unclosed.char.lit|empty.char.lit|illegal.line.end.in.char.lit", _ONE_CHARACTER),
    Rule("unclosed.comment", "The comment that starts here with `/*` is never ended with `*/`."),
    Rule(
        "illegal.esc.char",
        "Inside quotes, a backslash starts a code such as `\\n`. For a backslash itself, write two.",
    ),
    Rule("illegal.char", "Java's comments start with `//`, not with `#`.", "'#'"),
    Rule("illegal.char", "The marked character may stand only inside quotes or in a comment."),
    Rule(
        "invalid.meth.decl.ret.type.req",
        "Java reads this as the start of a method, which needs a return type (or `void`) before its name. "
        "If it is a call, it belongs inside a method. A constructor must have exactly its class's name.",
    ),
    Rule("orphaned", "This label is outside any `switch`. Check the braces of the `switch` above it."),
    Rule(
        "(?:catch|finally).without.try",
        "This block must come straight after the closing brace of a `try` block.",
    ),
    Rule("try.without.catch.*", "A `try` block must be followed straight away by `catch` or `finally`."),
    Rule(
        "variable.not.allowed",
        "A variable cannot be declared as the only statement of an `if` or a loop. Are the braces "
        "missing, or does the variable exist already?",
    ),
    Rule(
        "array.dimension.missing",
        "A new array needs its size between the square brackets, or its items between braces.",
    ),
    Rule(
        "int.number.too.large",
        "An `int` holds numbers up to 2147483647. A larger one needs a `long`, with `L` after its digits. "
        "A number should not start with 0 either.",
    ),
)
