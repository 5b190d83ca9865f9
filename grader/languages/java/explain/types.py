"""javac's errors of names, types and flow. The first rule that matches is used."""

from grader.languages.explain.rules import Rule

_UNKNOWN = r"cant.resolve.*"
_TYPES = r"prob.found.req|constant.label.not.assignable.to.selector"
_OPERATOR = r"operator.cant.be.applied.1|incomparable.types"
_QUOTES = (
    "A `String` and a `char` are different types. Text in double quotes is a `String`, and one character "
    "in single quotes is a `char`."
)

RULES: tuple[Rule, ...] = (
    Rule(_UNKNOWN, "An array's `length` is not a method, so it takes no brackets.", r"method length\(\).*\[\]"),
    Rule(
        _UNKNOWN,
        "A string's `length` is a method, so it needs brackets: `length()`.",
        r"variable length\n.*(?:type|class) String$",
    ),
    Rule(
        _UNKNOWN,
        "`Scanner` has no `nextChar`. It reads words and lines, and a string can give you one of its characters.",
        r"method nextChar\(",
    ),
    Rule(
        _UNKNOWN,
        "`$type` has no method `$name`. Check its spelling, and that you call it on the right thing.",
        r"method (?P<name>\w+)\(.* of type (?P<type>\S+)",
    ),
    Rule(
        _UNKNOWN,
        "`$name` belongs to the class `Math`, so it is called as `Math.$name(...)`.",
        r"symbol: +method (?P<name>abs|sqrt|pow|round|floor|ceil|random)\(",
        r"(?<![.\w])(?:abs|sqrt|pow|round|floor|ceil|random)\s*\(",
    ),
    Rule(
        _UNKNOWN,
        "Java finds no method called `$name` here. Check its spelling, and which class it belongs to.",
        r"symbol: +method (?P<name>\w+)",
    ),
    Rule(
        _UNKNOWN,
        "Java knows nothing called `$name` at this point. Check its spelling. A variable must be declared "
        "before it is used, and exists only inside the braces where it was declared.",
        r"symbol: +variable (?P<name>\w+)",
    ),
    Rule(
        _UNKNOWN,
        "Java knows no type called `$name`. Check its spelling, and that it is imported or that its file "
        "was handed in.",
        r"symbol: +class (?P<name>\w+)",
    ),
    Rule(_UNKNOWN, "Java does not know the marked name. Check its spelling, and that it is declared."),
    Rule(
        "doesnt.exist",
        "Java finds no package or class called `$name`. Check its spelling.",
        r"package (?P<name>\S+)",
    ),
    Rule(
        _TYPES,
        "A `$found` can have a fraction, which an `$wanted` would lose, so Java will not convert it "
        "unless you ask. A cast applies only to the value right after it.",
        r"lossy conversion from (?P<found>double|float) to (?P<wanted>int)",
    ),
    Rule(
        _TYPES,
        "Not every `$found` fits into the type `$wanted`, so Java will not convert it unless you ask with a cast.",
        r"lossy conversion from (?P<found>\w+) to (?P<wanted>\w+)",
    ),
    Rule(
        _TYPES,
        "A condition must be true or false. A single `=` stores a value, and `==` compares two.",
        "converted to boolean",
        r"\b(?:if|while)\s*\([^{;]*[^=!<>]=(?!=)",
    ),
    Rule(
        _TYPES,
        _QUOTES,
        r"(?:char|String) (?:cannot be converted to|is not assignment compatible .*) (?:char|String)$",
    ),
    Rule(
        _TYPES,
        "This method is declared `void`, so its `return` cannot give back a value.",
        "unexpected return value",
    ),
    Rule(_TYPES, "This method promises a result, so its `return` needs a value.", "missing return value"),
    Rule(
        _TYPES,
        "The method that is called here is `void`: it gives nothing back to store or use.",
        "void cannot be converted",
    ),
    Rule(
        _TYPES,
        "The marked value has the type `$found`, but this place needs `$wanted`.",
        r"(?P<found>\S+) cannot be converted to (?P<wanted>\S+)",
    ),
    Rule(_TYPES, "The marked value is not of the type that this place needs."),
    Rule(
        _OPERATOR,
        _QUOTES,
        r"'[=!]='.*(?:String.*char|char.*String)|types: (?:String and char|char and String)",
    ),
    Rule(
        _OPERATOR,
        "Java cannot chain comparisons as mathematics does. Write two comparisons and join them.",
        r"'[<>]=?'\s+first type: +boolean",
    ),
    Rule(
        _OPERATOR,
        "`$sign` needs something true or false on each side, such as a whole comparison. Check too for "
        "`=` in place of `==`.",
        r"'(?P<sign>&&|\|\|)'",
    ),
    Rule(
        _OPERATOR,
        "`$sign` does not work between the types `$left` and `$right`.",
        r"'(?P<sign>\S+)'\s+first type: +(?P<left>\S+)\s+second type: +(?P<right>\S+)",
    ),
    Rule(_OPERATOR, "The two sides have types that cannot be compared with each other."),
    Rule(
        "operator.cant.be.applied",
        "`$sign` does not work on the type `$type`.",
        r"type (?P<type>\S+) for unary operator '(?P<sign>\S+)'",
    ),
    Rule(
        "var.might.not.have.been.initialized",
        "There is a way to reach this line before `$name` has been given a value. Give it one on every "
        "path, or where you declare it.",
        r"variable (?P<name>\S+)",
    ),
    Rule(
        "already.defined",
        "`$name` exists already. A variable is declared once; to change it later, leave out its type.",
        r"variable (?P<name>\S+)",
    ),
    Rule(
        "already.defined",
        "The class already has one with this name and these parameter types. Remove or rename one of the two.",
    ),
    Rule("duplicate.class", "Two classes have the same name. Is the program there twice, or an old copy of it?"),
    Rule(
        "class.public.should.be.in.file",
        "A public class must have exactly the name of its file. Rename one of the two.",
    ),
    Rule(
        "missing.ret.stmt",
        "This method promises a result, but Java sees a way to reach its end without a `return`. It needs "
        "one on every path, even if every `if` is false.",
    ),
    Rule(
        "unreachable.stmt",
        "This line can never run. It comes after a `return`, `break` or `continue`, or after a loop that never ends.",
    ),
    Rule(
        "non-static.cant.be.ref",
        "`$name` belongs to an object, but it is used here without one. A static method such as `main` "
        "can directly use only what is also `static`.",
        r"non-static \w+ (?P<name>\w+)",
    ),
    Rule(
        "cant.apply.symbol",
        "The values in this call do not match the declaration of `$name`. Compare what is required with "
        "what was found: how many, their types and their order.",
        r"^\w+ (?P<name>\w+)",
    ),
    Rule(
        "cant.apply.symbols",
        "No version of `$name` takes these values. Check how many you pass, and their types.",
        r"found for (?P<name>\w+)",
    ),
    Rule(
        "unreported.exception.*",
        "This call can throw `$name`, and Java insists on a plan for that. Put it in `try` and `catch`, "
        "or add `throws $name` to the method's header.",
        r"exception (?P<name>[\w.]+)",
    ),
    Rule(
        "except.never.thrown.in.try",
        "Nothing in the `try` block can throw this exception, so there is nothing to catch.",
    ),
    Rule(
        "cant.deref",
        "The value before the dot is a plain `$type`, which has no methods. Such values are compared with "
        "operators like `==`.",
        r"^(?P<type>\w+)",
    ),
    Rule(
        "array.req.but.found",
        "Square brackets work only on arrays. A string gives its characters with `charAt`.",
        "but String found",
    ),
    Rule(
        "array.req.but.found",
        "Square brackets work only on arrays, and the value before them has the type `$type`.",
        r"but (?P<type>\S+) found",
    ),
    Rule(
        "break.outside.switch.loop",
        "`break` works only inside a loop or a `switch`. Check where the braces around it end.",
    ),
    Rule("cont.outside.loop", "`continue` works only inside a loop. Check where the loop's braces end."),
    Rule("duplicate.case.label", "Two cases of this `switch` have the same value."),
    Rule("const.expr.req|string.const.req", "A `case` needs a fixed value, not a variable or a condition."),
    Rule("cant.assign.val.to.*", "This variable is `final`, so it cannot change once it has a value."),
    Rule(
        "unexpected.type",
        "Only a variable can stand on the left of `=`, or be changed by `++`. To compare, use `==`.",
        "required: variable",
    ),
    Rule(
        "type.found.req",
        "Only a class can stand between `<` and `>`: `Integer`, say, in place of `int`.",
        "required: reference",
    ),
    Rule(
        "missing.meth.body.or.decl.abstract",
        "This method has no body. Look for a semicolon between its header and its `{`.",
    ),
    Rule(
        "void.not.allowed.here|illegal.initializer.for.type",
        "The method that is called here is `void`: it gives nothing back to print or use.",
        "void",
    ),
    Rule(
        "illegal.initializer.for.type",
        "Values between braces make an array. Check that the type has one `[]` for each level of braces.",
    ),
    Rule("report.access", "This is `private`, so only its own class can use it.", "private"),
)
