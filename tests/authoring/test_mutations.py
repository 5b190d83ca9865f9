import pytest

from grader.authoring.mutations import mutations
from grader.authoring.references import read_references, reference_folder
from grader.spec.load import builtin_names, load_spec


def labels(source, language):
    return [change.label for change in mutations({"game": source}, language)]


def test_python_changes_leave_strings_and_comments_alone():
    source = '"""1 < 2"""\nif é <= -3:  # 4 + 5\n    print("é" + "6 - 7"); stop = True\n'
    changed = [change.source.split("\n", 1)[1] for change in mutations({"game": source}, "python")]
    rest = source.split("\n", 1)[1]
    assert changed == [
        rest.replace(old, new)
        for old, new in [
            ("<=", "<"),
            ("-3", "+3"),
            ("3", "4"),
            ("3", "2"),
            ('print("é" + "6 - 7")', "pass"),
            ("stop = True", "pass"),
            ("True", "False"),
        ]
    ]


def test_java_statements_are_dropped_one_at_a_time_and_a_repeated_line_is_numbered():
    source = """class A { int field;
        void f(int n) {
            int kept = n;
            for (int i = n; n != i; ) g(n);
            switch (n) {
                case N: n = on ? a : b;
                    break;
                default:
                    break;
            }
        }
    }"""
    assert labels(source, "java") == [
        "for (int i = n; n != i; ) g(n); => for (int i = n; n == i; ) g(n);",
        "for (int i = n; n != i; ) g(n); => for (int i = n; n != i; ) ;",
        "case N: n = on ? a : b; => case N: ;",
        "break; => dropped",
        "break; => dropped @2",
    ]


@pytest.mark.parametrize("name", builtin_names())
def test_every_change_that_is_listed_as_harmless_is_still_made(name):
    spec = load_spec(name)
    folder = reference_folder(spec, None)
    references = read_references(spec, folder)
    made = {change.label for each in references for change in mutations(each.submission.sources, each.language)}
    lines = (folder / "harmless.txt").read_text(encoding="utf-8").splitlines()
    assert {line for line in lines if line and not line.startswith("#")} - made == set()
