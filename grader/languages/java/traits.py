from grader.languages.traits import Traits

_APT_SETUP = """\
# The newest JDK on offer, because Ubuntu's default is older than the one that students use.
jdk=$(apt-cache pkgnames openjdk- | grep -E '^openjdk-(11|17|21|25)-jdk-headless$' | sort -V | tail -n 1)
apt-get install -y --no-install-recommends "$jdk"
"""
_WORKFLOW_SETUP = """\
- uses: actions/setup-java@v5
  with:
    distribution: temurin
    java-version: "25"
"""

TRAITS = Traits(
    title="Java",
    suffixes=(".java",),
    compiled=(".class",),
    bundled=(".jar",),
    probe={
        "Probe.java": "class Probe { public static void main(String[] args) { System.out.println("
        'new java.util.Scanner(System.in).next() + " " + (int) (Math.random() * 10)); } }'
    },
    opposites=(("condition", "&&", "||"), ("constant", "true", "false"), ("sign", "++", "--")),
    # Eclipse adds a module-info.java, and with it the other files need a module path.
    clutter=("nbproject", "module-info.java"),
    project_marks=("pom.xml", "build.gradle", "build.gradle.kts", "build.xml", "package.bluej"),
    mistyped=(".jav",),
    parsers=("tree_sitter", "tree_sitter_java"),
    warms_up=True,
    apt_setup=_APT_SETUP,
    workflow_setup=_WORKFLOW_SETUP,
)
