"""Python's errors and exceptions. The first rule that matches is used."""

from grader.languages.explain.rules import Rule

_NONE = "A value on this line is `None`. That is what a function gives back when it ends without a `return`."

RULES: tuple[Rule, ...] = (
    Rule("TabError", "The indentation mixes tabs and spaces, which can look the same. Use spaces only."),
    Rule(
        "IndentationError",
        "A line that ends in a colon must be followed by an indented line.",
        "expected an indented block",
    ),
    Rule(
        "IndentationError",
        "This line starts further right than the one before, but no block was opened with a colon.",
        "unexpected indent",
    ),
    Rule(
        "IndentationError",
        "This line does not line up with any block above it. The lines of one block start in the same column.",
    ),
    Rule("SyntaxError", "Python writes `elif` for else if.", line=r"^\s*else\s+if\b"),
    Rule(
        "SyntaxError",
        "`else` takes no condition. To test another one, write `elif`.",
        "expected ':'",
        r"^\s*else\s+[^\s#:]",
    ),
    Rule(
        "SyntaxError",
        "Python expected a colon `:` at the mark. Every line that opens a block, such as `if`, `while` or "
        "`def`, ends with one.",
        "expected ':'",
    ),
    Rule(
        "SyntaxError",
        "The marked bracket has no partner of its own kind. Count the brackets that open and close.",
        "never closed|unmatched|does not match opening",
    ),
    Rule("SyntaxError", "A string starts at the mark and has no closing quote.", "unterminated"),
    Rule(
        "SyntaxError",
        "`print` is a function, so what it prints goes between round brackets.",
        "call to 'print'",
    ),
    Rule(
        "SyntaxError",
        "A single `=` stores a value, and only in a variable. To compare two values, use `==`.",
        "'=='|cannot assign",
    ),
    Rule(
        "SyntaxError",
        "Two values stand side by side. Look for a missing comma or `+` between them, or a missing bracket.",
        "forgot a comma",
    ),
    Rule(
        "SyntaxError",
        "`break` and `continue` work only inside a loop. Check this line's indentation.",
        "(?:outside|properly in) loop",
    ),
    Rule(
        "SyntaxError",
        "`return` works only inside a function. Check this line's indentation.",
        "outside function",
    ),
    Rule("SyntaxError", "`global` must come before the function first uses that name.", "global declaration"),
    Rule("SyntaxError", "Python writes `and` and `or`, not `&&` and `||`.", line=r"""^[^"'#]*(?:&&|\|\|)"""),
    Rule("SyntaxError", "Python has no `++` or `--`. It has `+=` and `-=`.", line=r"\w(?:\+\+|--)\s*;?\s*$"),
    Rule(
        "SyntaxError",
        "This `$word` has no `if` to belong to. It must line up with its `if`, with only indented lines between them.",
        "invalid syntax",
        r"^\s*(?P<word>else)\s*:\s*$",
    ),
    Rule(
        "SyntaxError",
        "Python cannot read on from the mark. Look for something missing or extra just before it, or at "
        "the end of the line above.",
    ),
    Rule("NameError", "`$name` belongs to Python 2, and this is Python 3.", "'(?P<name>raw_input|xrange)'"),
    Rule(
        "NameError",
        "Nothing called `$name` exists when this line runs. Check its spelling, and that it is given a "
        "value or imported first. If it is meant as text, it needs quotes.",
        r"name '(?P<name>\w+)'",
    ),
    Rule(
        "UnboundLocalError",
        "`$name` is assigned to inside the function, which makes it the function's own variable, apart "
        "from any outside. It is read here before it has a value.",
        r"variable '(?P<name>\w+)'",
    ),
    Rule("TypeError|AttributeError", _NONE, "NoneType"),
    Rule(
        "TypeError",
        "`+` cannot join text and a number. `str(...)` makes text of a number, and `int(...)` makes a number "
        "of text, such as what `input()` gives.",
        r'concatenate str \(not "(?:int|float)"|for \+=?: \'(?:int|float)\' and \'str\'',
    ),
    Rule(
        "TypeError",
        "This line uses text where a number is needed. `input()` always gives text, even when digits are "
        "typed; `int(...)` makes a number of it.",
        r"'str' and '(?:int|float)'|'(?:int|float)' and 'str'|'str' object cannot be int|abs\(\): 'str'",
    ),
    Rule(
        "TypeError",
        "`random()` takes no values, and gives a fraction from 0 to 1. The module has other functions for a range.",
        r"\.random\(\) takes",
    ),
    Rule(
        "TypeError",
        "This calls a whole module. Name one of its functions after a dot, as in `time.sleep(1)`.",
        "'module' object is not callable",
    ),
    Rule(
        "TypeError",
        "A function is used here as if it were a value. Calling it takes round brackets, as in `text.upper()`. "
        "Look too at where this line's variables got their values.",
        r"'(?:builtin_function_or_method|function|method)'",
    ),
    Rule(
        "TypeError",
        "The call does not pass what `$name` takes. Compare it with the function's `def`, or with its documentation.",
        r"(?P<name>\w+)\(\) (?:missing|takes|got)",
    ),
    Rule(
        "TypeError",
        "Round brackets follow something of the type `$type`, which is not a function. Has a variable "
        "taken a function's name, or is an operator missing?",
        r"'(?P<type>\w+)' object is not callable",
    ),
    Rule(
        "TypeError",
        "A `$type` cannot be changed in place, as a list can.",
        r"'(?P<type>str|tuple)' object does not support item assignment",
    ),
    Rule(
        "TypeError",
        "A position or a count must be a whole number. Note that `/` always gives a fraction, and `//` does not.",
        "not float|'float' object cannot be interpreted",
    ),
    Rule("TypeError", "A position in a list or a string must be one whole number.", "indices must be"),
    Rule(
        "TypeError",
        "Square brackets follow something of the type `$type`, which has no items.",
        r"'(?P<type>\w+)' object is not subscriptable",
    ),
    Rule(
        "TypeError",
        "This line needs several items, but was given one value of the type `$type`.",
        r"(?:non-iterable |')(?P<type>\w+)(?: object$|' object is not iterable)",
    ),
    Rule(
        "TypeError",
        "A value on this line is of a type that does not work there. The message names the types.",
    ),
    Rule(
        "ValueError",
        "The program tried to turn text into a number, but that text is not one of the kind asked for. "
        "The message shows what it was given.",
        "invalid literal|could not convert",
    ),
    Rule(
        "ValueError|IndexError",
        "A random choice was asked for from an empty range or list. In a range, the lower end comes first.",
        "empty range|empty sequence",
    ),
    Rule(
        "ValueError",
        "There must be as many values on the right as there are names on the left.",
        "values to unpack",
    ),
    Rule(
        "IndexError",
        "The program reads `sys.argv`, but it is started with no command-line arguments. It should ask "
        "for what it needs.",
        line=r"\bargv\[",
    ),
    Rule(
        "IndexError",
        "The program asked for a position that the list or string does not have. Positions start at 0, "
        "and the last is one less than the length.",
    ),
    Rule("KeyError", "The key `$key` was looked up, but is not there.", "(?P<key>.+)"),
    Rule(
        "AttributeError",
        "`$owner` has nothing called `$name`. Check the spelling, and that you ask the right thing for it.",
        r"'(?P<owner>[\w.]+)'(?: object)? has no attribute '(?P<name>\w+)'",
    ),
    Rule("ZeroDivisionError", "A number was divided by zero, with `/`, `//` or `%`."),
    Rule(
        "RecursionError",
        "A function kept calling itself, directly or through another, until Python ran out of room. "
        "Something must stop the calls, or a loop could do the repeating.",
    ),
    Rule("MemoryError", "The program ran out of memory. Look for something that grows every time round a loop."),
    Rule("EOFError", "The program asked for input when no more could come."),
    Rule("FileNotFoundError", "The program opens a file that is not there. Only what is handed in can be read."),
    Rule(
        "ModuleNotFoundError",
        "Python finds no such module. Check its spelling and, if it is your own, that its file was handed in.",
    ),
    Rule("ImportError", "The module does not offer that name. Check its spelling and its capital letters."),
    Rule("AssertionError", "The condition of this `assert` was false."),
    Rule(".*", "The program's own `raise` on this line ended it. Work out what led there.", line=r"^\s*raise\b"),
)
