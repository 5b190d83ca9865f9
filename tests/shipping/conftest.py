"""The package is built and installed once, and everything here uses that copy, from outside the checkout."""

import os
import shutil
import sys
from functools import cache

import pytest
from filelock import FileLock

from tests.shipping.tools import run, scripts_of
from tests.support import ROOT

ENVIRONMENT = "Zoë Müller"


@pytest.fixture(scope="session")
def shipped(tmp_path_factory):
    """The folder with the builds and the environment. Parallel workers share it."""
    own = tmp_path_factory.getbasetemp()
    folder = (own.parent if "PYTEST_XDIST_WORKER" in os.environ else own) / "shipped"
    folder.mkdir(exist_ok=True)
    with FileLock(folder / "lock"):
        if not (folder / "done").exists():
            run(sys.executable, "-m", "build", "--no-isolation", "--outdir", "dist", ROOT, cwd=folder)
            run(sys.executable, "-m", "venv", "--without-pip", ENVIRONMENT, cwd=folder)
            pip = (sys.executable, "-m", "pip", "--python", folder / ENVIRONMENT)
            run(*pip, "install", "--no-compile", *folder.glob("dist/*.whl"), cwd=folder)
            (folder / "done").touch()
    return folder


@pytest.fixture(scope="session")
def dist(shipped):
    """The sdist, and the wheel that is built from it."""
    return shipped / "dist"


@pytest.fixture(scope="session")
def wheel(dist):
    (path,) = dist.glob("*.whl")
    return path


@pytest.fixture(scope="session")
def installed(shipped):
    """The scripts folder of a new environment, whose path has a space and accents."""
    return scripts_of(shipped / ENVIRONMENT)


@pytest.fixture(scope="session")
def exported(installed, tmp_path_factory):
    """Each export is made once."""

    @cache
    def exported(target, exercise, *options):
        folder = tmp_path_factory.mktemp("export")
        run(installed / "grade-kit", "export", target, exercise, target, *options, cwd=folder)
        return folder / target

    return exported


@pytest.fixture
def export(exported, tmp_path):
    """A copy for the test to work in."""
    return lambda target, *arguments: shutil.copytree(exported(target, *arguments), tmp_path / target)
