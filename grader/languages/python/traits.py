from grader.languages.traits import Traits

TRAITS = Traits(
    title="Python",
    suffixes=(".py", ".pyw"),
    compiled=(".pyc",),
    probe={"probe.py": "import random\nprint(input(), random.randrange(10))\n"},
    opposites=(("condition", "and", "or"), ("constant", "True", "False")),
    clutter=("__pycache__", "site-packages"),
)
