"""Runs a user's file, and speaks robotwar's JSON lines for it."""

import errno
import io
import json
import operator
import os
import reprlib
import sys

import robotwar_modules as modules
from robotwar_seeds import seed

MOST_PRINTED = 20_000
DISK_LIMITS = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
HOW_TO_DEBUG = "a debugger has no terminal here, so use print(), which shows beside each move"


class Printed(io.RawIOBase):
    """Keeps the start of what is printed between two messages."""

    kept = b""

    def writable(self):
        return True

    def write(self, data):
        self.kept += data[: MOST_PRINTED - len(self.kept)]
        return len(data)

    def fileno(self):
        return 1

    def close(self):
        """A file may wrap this in a stream of its own, and drop that."""


# The real input and output are set aside, so that no print() or input() can disturb them.
lines = os.fdopen(os.dup(0), "rb")
_output = os.dup(1)
os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
os.dup2(2, 1)
_printed = Printed()
_unsent = b""


def _take_printed():
    try:
        sys.stdout.flush()
    except (AttributeError, ValueError):
        pass  # The user's code has closed or replaced it.
    kept, _printed.kept = _printed.kept, b""
    return kept


def send_line(line, may_wait=False):
    """A line that may wait leaves with the next, unless something has been printed."""
    global _unsent
    printed = _take_printed()
    if printed:
        # The space keeps a printed dict from being read as a message.
        _unsent += b" " + printed.replace(b"\n", b"\n ") + b"\n"
    _unsent += line
    while _unsent and (printed or not may_wait):
        _unsent = _unsent[os.write(_output, _unsent) :]


def _plain(value):
    """Lets NumPy's whole numbers through."""
    return operator.index(value) if hasattr(value, "__index__") else repr(value)


def send(**message):
    send_line(json.dumps(message, default=_plain).encode() + b"\n")


def receive():
    """The next message, or None when robotwar has finished."""
    line = lines.readline()
    return json.loads(line.decode()) if line else None


def place_of(frame):
    return f"{os.path.basename(frame.f_code.co_filename)}:{frame.f_lineno}"


def _breakpoint(*_, **__):
    frame = sys._getframe(1)
    print(f"breakpoint() at {place_of(frame)} does not stop: {HOW_TO_DEBUG}")
    names = [name for name in frame.f_locals if not name.startswith("__")]
    print(", ".join(f"{name}={reprlib.repr(frame.f_locals[name])}" for name in names))


class Unusable(Exception):
    """The file runs, but lacks something."""


class NoPlayer(Unusable):
    """The file runs, but holds no robot or agent."""


def describe(error):
    """The fields of a message that reports an exception."""
    if isinstance(error, Unusable):
        return {"error": str(error), "noPlayer": isinstance(error, NoPlayer)}
    # Slow to load, and seldom needed.
    import difflib
    import traceback
    from robotwar_python2 import is_python_2

    places = [(frame.f_code.co_filename, line) for frame, line in traceback.walk_tb(error.__traceback__)]
    kind, cause = type(error).__name__, str(error)
    if isinstance(error, SyntaxError):
        places.append((error.filename, error.lineno))
        cause = error.msg
    text = f"{kind}: {cause[:1000]}" if cause else kind
    if isinstance(error, AttributeError) and getattr(error, "name", None):
        for nearest in difflib.get_close_matches(error.name, dir(error.obj), 1):
            text += f"; did you mean {nearest}?"
    fields = {"error": HOW_TO_DEBUG if kind == "BdbQuit" else text}
    if text == "EOFError: EOF when reading a line":
        fields["error"] = "it waits for the keyboard, and nobody types here"
    if is_python_2(error, text):
        fields["error"] = f"this looks like Python 2, and robotwar runs Python 3. {text}"
    elif isinstance(error, ModuleNotFoundError) and "." not in (error.name or "."):
        # Nobody can tell a library that is not installed from a file that was left out.
        fields.update(error=f"{text}. It is not installed, and not beside this file", cannotRun=True)
    elif isinstance(error, OSError) and error.errno in DISK_LIMITS:
        fields["cannotRun"] = True
    for path, line in places:
        if modules.is_users(path):
            fields["at"] = f"{os.path.relpath(path, modules.FOLDER)}:{line}"
    return fields


def run_module():
    """Runs the file and the modules beside it afresh, and returns the file's module."""
    _take_printed()
    sys.stdout = sys.stderr = io.TextIOWrapper(_printed, "utf-8", "replace", "\n")
    return modules.run()


def greet(introduce):
    """Sends the first message: what `introduce` makes of the file's module."""
    modules.install()
    sys.breakpointhook = _breakpoint
    seed(0)
    try:
        hello = introduce(run_module())
    except BaseException as error:
        hello = describe(error)
    send(**{"protocol": 1, "files": modules.files(), **hello})
