"""Runs a user's file, and speaks robotwar's JSON lines for it."""

import io
import json
import operator
import os
import random
import sys
import traceback
import types

PATH = sys.argv[1]
FOLDER, FILE_NAME = os.path.split(PATH)
MODULE_NAME = os.path.splitext(FILE_NAME)[0]
MOST_PRINTED = 20_000


class Printed(io.TextIOBase):
    """Keeps the start of what is printed between two messages."""

    encoding = "utf-8"
    text = ""

    def write(self, text):
        self.text += text[: MOST_PRINTED - len(self.text)]
        return len(text)


# The real input and output are set aside, so that no print() or input() can disturb them.
_input = os.fdopen(os.dup(0), encoding="utf-8")
_output = os.fdopen(os.dup(1), "w", encoding="utf-8", errors="replace")
os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
os.dup2(2, 1)
sys.stdout = sys.stderr = _printed = Printed()
sys.path.insert(0, FOLDER)


def _plain(value):
    """Lets NumPy's whole numbers through."""
    return operator.index(value) if hasattr(value, "__index__") else repr(value)


def send(**message):
    # The space keeps a printed dict from being read as a message.
    lines = [" " + line for line in _printed.text.splitlines()]
    _printed.text = ""
    _output.write("\n".join(lines + [json.dumps(message, default=_plain), ""]))
    _output.flush()


def receive():
    """The next message, or None when robotwar has finished."""
    line = _input.readline()
    return json.loads(line) if line else None


def _is_users(path):
    return os.path.dirname(path or "") == FOLDER


def place_of(frame):
    return f"{os.path.basename(frame.f_code.co_filename)}:{frame.f_lineno}"


def describe(error):
    """The fields of a message that reports an exception."""
    places = [(each.filename, each.lineno) for each in traceback.extract_tb(error.__traceback__)]
    cause = str(error)
    if isinstance(error, SyntaxError):
        places.append((error.filename, error.lineno))
        cause = error.msg
    fields = {"error": f"{type(error).__name__}: {cause[:1000]}" if cause else type(error).__name__}
    for path, line in places:
        if _is_users(path):
            fields["at"] = f"{os.path.basename(path)}:{line}"
    return fields


def _read_source():
    with open(PATH, "rb") as file:
        source = file.read()
    if source[:2] in (b"\xff\xfe", b"\xfe\xff"):
        return source.decode("utf-16")
    try:
        return source.decode("utf-8-sig")
    except UnicodeDecodeError:
        return source.decode("cp1252", "replace")


_code = None
_own_modules = {}


def run_file():
    """Runs the file and the modules beside it afresh, and returns the classes that it defines."""
    global _code
    _code = _code or compile(_read_source(), PATH, "exec")
    for name in _own_modules:
        sys.modules.pop(name, None)
    module = types.ModuleType(MODULE_NAME)
    module.__file__ = PATH
    known = set(sys.modules)
    sys.modules.setdefault(MODULE_NAME, module)
    exec(_code, vars(module))
    for name in set(sys.modules) - known:
        path = getattr(sys.modules[name], "__file__", None)
        if _is_users(path):
            _own_modules[name] = os.path.basename(path)
    classes = [value for value in vars(module).values() if isinstance(value, type)]
    return [each for each in dict.fromkeys(classes) if each.__module__ in (MODULE_NAME, *_own_modules)]


class Unusable(Exception):
    """The file runs, but lacks something."""


def greet(introduce):
    """Sends the first message: what `introduce` makes of the file's classes."""
    random.seed(0)
    try:
        hello = introduce(run_file())
    except Unusable as error:
        hello = {"error": str(error)}
    except BaseException as error:
        hello = describe(error)
    send(protocol=1, files=sorted(set(_own_modules.values()) - {FILE_NAME}), **hello)
