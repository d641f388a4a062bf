"""Runs the user's file and the modules beside it afresh, compiling each only once."""

import os
import sys
import types
from importlib.machinery import PathFinder

import robotwar_seeds as seeds

PATH = sys.argv[1]
FOLDER, FILE_NAME = os.path.split(PATH)
MODULE_NAME = os.path.splitext(FILE_NAME)[0]

_codes = {}
_specs = {}


def is_users(path):
    inside = (path or "").startswith(os.path.join(FOLDER, ""))
    # A virtual environment, Python or robotwar itself may lie below the user's folder.
    return inside and (os.path.dirname(path) == FOLDER or not path.startswith(_INSTALLED))


_INSTALLED = tuple(
    os.path.join(folder, "") for folder in sys.path if folder and not FOLDER.startswith(folder)
)


def files():
    """The user's other files that have been run, from the folder of the first."""
    return sorted(os.path.relpath(path, FOLDER) for path in _codes if path != PATH)


def _read(path):
    with open(path, "rb") as file:
        source = file.read()
    if source[:2] in (b"\xff\xfe", b"\xfe\xff"):
        return source.decode("utf-16")
    try:
        return source.decode("utf-8-sig")
    except UnicodeDecodeError:
        return source.decode("cp1252", "replace")


def _run(path, module):
    if path not in _codes:
        _codes[path] = compile(_read(path), path, "exec")
    exec(_codes[path], vars(module))


class _Importer:
    @staticmethod
    def find_spec(name, path=None, target=None):
        spec = _specs.get(name) or PathFinder.find_spec(name, path, target)
        if spec and name == "numpy.random":
            load = spec.loader.exec_module
            spec.loader.exec_module = lambda module: (load(module), seeds.cover_numpy(module))
        elif spec and is_users(spec.origin) and spec.origin.endswith(".py"):
            spec.loader = _Importer
            _specs[name] = spec
        elif spec and not spec.origin and any(map(is_users, spec.submodule_search_locations)):
            # A folder without __init__.py holds on to the modules in it.
            _specs[name] = spec
        return spec

    @staticmethod
    def create_module(spec):
        return None

    @staticmethod
    def exec_module(module):
        _run(module.__spec__.origin, module)


def keep(name):
    """Spares a module that holds no state the cost of running again."""
    _specs.pop(name, None)


def run():
    """Returns the file's new module."""
    for name in _specs:
        sys.modules.pop(name, None)
    module = types.ModuleType(MODULE_NAME)
    module.__file__ = PATH
    # The file may be named like a module of Python's that is in use here.
    if getattr(sys.modules.get(MODULE_NAME, module), "__file__", None) == PATH:
        sys.modules[MODULE_NAME] = module
    _run(PATH, module)
    return module


def classes_in(module):
    """The user's own classes among a module's names."""
    classes = dict.fromkeys(value for value in vars(module).values() if isinstance(value, type))
    return [each for each in classes if each.__module__ == MODULE_NAME or each.__module__ in _specs]


def install():
    sys.path.insert(0, FOLDER)
    sys.meta_path.insert(sys.meta_path.index(PathFinder), _Importer)
    seeds.cover_unseeded(is_users)
