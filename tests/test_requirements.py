"""Peril declares the libraries that it uses, without the versions that are known not to work."""

import re
import sys
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parents[1]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
INTEL_MAC = {"sys_platform": "darwin", "platform_system": "Darwin", "platform_machine": "x86_64"}
LINUX = {"sys_platform": "linux", "platform_system": "Linux", "platform_machine": "x86_64"}


@pytest.mark.parametrize(
    ("name", "version", "system", "is_allowed"),
    [
        ("click", "8.4.0", LINUX, False),  # its arguments take no help
        ("llvmlite", "0.46.0", INTEL_MAC, False),  # it has no wheel there
        ("llvmlite", "0.45.1", INTEL_MAC, True),
        ("llvmlite", "0.46.0", LINUX, True),
    ],
)
def test_a_version_is_allowed_only_where_it_works(name, version, system, is_allowed):
    declared = map(Requirement, PROJECT["project"]["dependencies"])
    bearing = [
        r for r in declared if r.name == name and (not r.marker or r.marker.evaluate(system))
    ]

    assert bearing and all(version in each.specifier for each in bearing) == is_allowed


def test_the_libraries_that_are_declared_are_those_that_are_imported():
    source = "\n".join(file.read_text("utf-8") for file in ROOT.glob("src/**/*.py"))
    statement = r"^ *(?:import (\w+)[\w.]*(?: as \w+)?(?:$|  #)|from (\w+)[\w.]* import )"
    modules = {a or b for a, b in re.findall(statement, source, re.MULTILINE)}
    providers = packages_distributions()

    imported = {providers[name][0] for name in modules - sys.stdlib_module_names - {"peril"}}

    declared = {Requirement(each).name for each in PROJECT["project"]["dependencies"]}
    assert {*map(canonicalize_name, imported)} == declared
