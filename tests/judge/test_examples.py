"""The examples in the judge's docstrings."""

import doctest
import importlib
import pkgutil

import pytest

from grader import api, judge

MODULES = [module.name for module in pkgutil.walk_packages(judge.__path__, "grader.judge.")]


@pytest.mark.parametrize("name", MODULES)
def test_examples_give_what_they_show(name):
    module = importlib.import_module(name)
    assert not doctest.testmod(module, globs={**vars(api), **vars(module)}).failed
