from grader.languages.traits import Traits

TRAITS = Traits(
    title="Java",
    suffixes=(".java",),
    compiled=(".class", ".jar"),
    probe={
        "Probe.java": "class Probe { public static void main(String[] args) { System.out.println("
        'new java.util.Scanner(System.in).next() + " " + (int) (Math.random() * 10)); } }'
    },
    opposites=(("condition", "&&", "||"), ("constant", "true", "false"), ("sign", "++", "--")),
    # Eclipse adds a module-info.java, and with it the other files need a module path.
    clutter=("nbproject", "module-info.java"),
    project_marks=("pom.xml", "build.gradle", "build.gradle.kts", "build.xml", "package.bluej"),
    mistyped=(".jav",),
)
