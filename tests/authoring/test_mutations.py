from grader.authoring.mutations import mutations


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
