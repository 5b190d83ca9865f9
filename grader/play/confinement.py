"""How far this machine can confine a submission."""


def sandbox_level(sandbox: bool) -> str:
    return "none"


def sandbox_warning(sandbox: bool) -> str:
    """What is not protected, or nothing."""
    return "Submissions are not confined: they run with your own rights."
