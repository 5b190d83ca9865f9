"""Java's exceptions. The first rule that matches is used."""

from grader.languages.explain.rules import Rule

_INDEX = r"(?:Array)?IndexOutOfBoundsException"

RULES: tuple[Rule, ...] = (
    Rule(
        _INDEX,
        "The program reads `args`, but it is started with no command-line arguments. It should ask for what it needs.",
        "for length 0$",
        r"\bargs\s*\[",
    ),
    Rule(
        _INDEX,
        "The program asked for position $index of an array or list that is empty.",
        r"Index (?P<index>-?\d+) out of bounds for length 0$",
    ),
    Rule(
        _INDEX,
        "The program asked for position $index of an array or list whose length is $length. Positions "
        "start at 0, and the last is one less than the length.",
        r"Index (?P<index>-?\d+) out of bounds for length (?P<length>\d+)",
    ),
    Rule(
        _INDEX,
        "The program asked for a position that the array or list does not have. Positions start at 0, and "
        "the last is one less than the length.",
    ),
    Rule(
        "StringIndexOutOfBoundsException",
        "The program asked for a position that the string does not have. The first character is at 0, and "
        "an empty string has none.",
    ),
    Rule(
        "NullPointerException",
        "Something on this line is `null`: it was declared, but holds no object or array yet. Find where "
        "it should have been given one.",
    ),
    Rule(
        "InputMismatchException",
        "The `Scanner` was asked for one kind of value, such as a number with `nextInt`, but what was "
        "typed is another kind.",
    ),
    Rule(
        "NoSuchElementException",
        "The `Scanner` had nothing left to read. Closing any `Scanner` on `System.in` leaves the keyboard "
        "closed for all of them.",
        line=r"\.next\w*\(",
    ),
    Rule("NoSuchElementException", "The program asked for an item when none was left."),
    Rule(
        "IllegalStateException",
        "The `Scanner` is used after it was closed. Close it only when no more input is needed.",
        "Scanner closed",
    ),
    Rule("IOException", "The program reads from something that it has already closed.", "Stream [Cc]losed"),
    Rule(
        "NumberFormatException",
        "The program tried to turn text into a number, but that text is not one. The message shows what it was given.",
    ),
    Rule("ArithmeticException", "A whole number was divided by zero, with `/` or `%`.", "by zero"),
    Rule(
        "IllegalArgumentException",
        "A random number was asked for from an empty range. The upper bound is never drawn, so it must be "
        "above the lowest value.",
        "bound must be",
    ),
    Rule(
        "IllegalFormatConversionException",
        "The format has `%$code`, which cannot show a value of the type `$type`. `%d` is for whole "
        "numbers, `%f` for fractions and `%s` for anything.",
        r"(?P<code>\w) != (?P<type>\S+)",
    ),
    Rule(
        "MissingFormatArgumentException",
        "The format has more `%` codes than there are values after it. Values are separated by commas, "
        "not joined with `+`.",
    ),
    Rule(
        "UnknownFormatConversionException",
        "The format has a `%` that starts no known code. For a percent sign itself, write `%%`.",
    ),
    Rule(
        "StackOverflowError",
        "A method kept calling itself, directly or through another, until Java ran out of room. Something "
        "must stop the calls, or a loop could do the repeating.",
    ),
    Rule(
        "OutOfMemoryError",
        "The program ran out of memory. Look for a huge array, or something that grows every time round a loop.",
    ),
    Rule("NegativeArraySizeException", "An array was made with a negative size."),
    Rule("ClassCastException", "A cast names a type that the object does not have."),
    Rule("ConcurrentModificationException", "A collection was changed while a loop was going through it."),
    Rule(
        "UnsupportedOperationException",
        "Either this method is still a placeholder, or it changes a list that cannot be changed, such as "
        "one from `List.of`.",
    ),
    Rule(
        "IllegalMonitorStateException",
        "`wait` and `notify` are for threads that share a lock. They are not the way to pause a program.",
    ),
    Rule(
        "ExceptionInInitializerError",
        "Something went wrong while a `static` variable was being given its first value, before `main` began.",
    ),
    Rule(
        r"FileNotFoundException|NoSuchFileException",
        "The program opens a file that is not there. Only what is handed in can be read.",
    ),
    Rule(
        "RuntimeException",
        "The program opens a file that is not there. Only what is handed in can be read.",
        "^(?:FileNotFound|java.nio.file.NoSuchFile)Exception",
    ),
    Rule(
        ".*",
        "The program's own `throw` on this line ended it. Work out what led there.",
        line=r"\bthrow new\b",
    ),
)
