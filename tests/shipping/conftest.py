"""The package is built and installed once, and everything here uses that copy, from outside the checkout."""

import sys

import pytest

from tests.shipping.tools import run, scripts_of
from tests.support import ROOT


@pytest.fixture(scope="session")
def dist(tmp_path_factory):
    """The sdist, and the wheel that is built from it."""
    folder = tmp_path_factory.mktemp("dist")
    run(sys.executable, "-m", "build", "--no-isolation", "--outdir", folder, ROOT, cwd=folder)
    return folder


@pytest.fixture(scope="session")
def wheel(dist):
    (path,) = dist.glob("*.whl")
    return path


@pytest.fixture(scope="session")
def installed(wheel, tmp_path_factory):
    """The scripts folder of a new environment, whose path has a space and accents."""
    folder = tmp_path_factory.mktemp("home") / "Zoë Müller"
    run(sys.executable, "-m", "venv", folder, cwd=folder.parent)
    run(scripts_of(folder) / "python", "-m", "pip", "install", wheel, cwd=folder)
    return scripts_of(folder)


@pytest.fixture
def export(installed, tmp_path):
    def export(target, exercise, *options, status=0):
        folder = tmp_path / target
        done = run(installed / "grade-kit", "export", target, exercise, folder, *options, cwd=tmp_path, status=status)
        return done.stderr if status else folder

    return export
