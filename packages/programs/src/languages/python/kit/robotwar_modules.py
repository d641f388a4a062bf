"""Runs the user's file and the modules beside it afresh, compiling each only once."""

import os
import sys
import types
from importlib.machinery import ModuleSpec, PathFinder
from importlib.util import decode_source, find_spec, spec_from_file_location

import robotwar_seeds as seeds

PATH = sys.argv[1]
FOLDER, FILE_NAME = os.path.split(PATH)
MODULE_NAME = os.path.splitext(FILE_NAME)[0]


def _init_of(folder):
    return os.path.join(folder, "__init__.py")


# The file's folder, or the outermost package that holds it.
_TOP = FOLDER
while _TOP != os.path.dirname(_TOP) and os.path.isfile(_init_of(os.path.dirname(_TOP))):
    _TOP = os.path.dirname(_TOP)
_INSTALLED = tuple(os.path.join(each, "") for each in sys.path if each and not FOLDER.startswith(each))
_package = None
_codes = {}
_specs = {}


def is_users(path):
    inside = (path or "").startswith(os.path.join(_TOP, ""))
    # A virtual environment, Python or robotwar itself may lie below the user's folder.
    return inside and (os.path.dirname(path) == FOLDER or not path.startswith(_INSTALLED))


def files():
    """The user's other files that have been run, from the folder of the first."""
    return sorted(os.path.relpath(path, FOLDER) for path in _codes if path != PATH)


def read(path):
    with open(path, "rb") as file:
        source = file.read()
    if source[:2] in (b"\xff\xfe", b"\xfe\xff"):
        return source.decode("utf-16")
    try:
        return decode_source(source)
    except (SyntaxError, UnicodeDecodeError):
        pass  # An editor has saved it in another encoding than its coding line names.
    try:
        return source.decode("utf-8-sig")
    except UnicodeDecodeError:
        return source.decode("cp1252", "replace")


def _run(path, module):
    if path not in _codes:
        _codes[path] = compile(read(path), path, "exec")
    exec(_codes[path], vars(module))


def _top_spec(name):
    if os.path.isfile(_init_of(_TOP)):
        return spec_from_file_location(name, _init_of(_TOP), submodule_search_locations=[_TOP])
    spec = ModuleSpec(name, None, is_package=True)
    spec.submodule_search_locations.append(_TOP)
    return spec


class _Importer:
    @staticmethod
    def find_spec(name, path=None, target=None):
        is_top = name == _package.partition(".")[0]
        spec = _specs.get(name) or (_top_spec(name) if is_top else PathFinder.find_spec(name, path))
        if spec and name == "numpy.random":
            load = spec.loader.exec_module
            spec.loader.exec_module = lambda module: (load(module), seeds.cover_numpy(module))
        elif spec and is_users(spec.origin) and spec.origin.endswith(".py"):
            spec.loader = _Importer
            _specs[name] = spec
        elif spec and not spec.origin and (is_top or any(map(is_users, spec.submodule_search_locations))):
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
    module.__package__ = _package
    # The file may be named like a module of Python's that is in use here.
    if getattr(sys.modules.get(MODULE_NAME, module), "__file__", None) == PATH:
        sys.modules[MODULE_NAME] = module
    _run(PATH, module)
    return module


def classes_in(module):
    """The user's own classes among a module's names."""
    classes = dict.fromkeys(value for value in vars(module).values() if isinstance(value, type))
    return [each for each in classes if each.__module__ == MODULE_NAME or each.__module__ in _specs]


def ancestors_of(kind):
    """The classes that it builds on, nearest first. Those of our kit are named as in C++."""
    return [("robotwar::" if each.__module__ == "robotwar" else "") + each.__name__ for each in kind.__mro__[1:-1]]


def install():
    global _package
    sys.path.insert(0, FOLDER)
    # The folder is a package too, under its own name where that is free.
    top, *below = os.path.relpath(FOLDER, os.path.dirname(_TOP)).split(os.sep)
    is_free = top.isidentifier() and top not in sys.modules and not find_spec(top)
    _package = ".".join([top if is_free else "robotwar_package", *below])
    sys.meta_path.insert(sys.meta_path.index(PathFinder), _Importer)
    seeds.cover_unseeded(is_users)
