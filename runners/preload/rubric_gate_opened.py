"""Logs the files that a Python program opens. src/process/opened-files.ts describes the log.

It imports only what Python has already loaded, so that it costs no time and hides none of a project's modules.
"""

import os
import sys

LOG_FILE, *FOLDERS = os.environ["RUBRIC_GATE_OPENED"].split("\n")
INSIDE = tuple(folder + os.sep for folder in FOLDERS)
# Programs and native modules that open none of a project's files, or open them through Python.
HARMLESS_PROGRAMS = {"uname", "ldconfig", "lsb_release", "sw_vers"}
HARMLESS_EXTENSIONS = set(
    """_brotli _cffi_backend aiohttp backports charset_normalizer cryptography fastuuid frozenlist google greenlet grpc
    jiter markupsafe msgpack msgspec multidict numpy orjson ormsgpack pandas propcache psutil pydantic pydantic_core
    regex rpds tiktoken ujson uuid_utils websockets wrapt xxhash yaml yarl zstandard""".split()
)
logged = set()


def log(kind, path=""):
    if (kind, path) not in logged:
        logged.add((kind, path))
        with open(LOG_FILE, "ab", buffering=0) as file:
            file.write(os.fsencode(f"{kind} {path}\0"))


def package_of(path):
    for name in ("site-packages", "dist-packages"):
        before, marker, after = path.rpartition(os.sep + name + os.sep)
        if marker:
            return before + marker + after.split(os.sep)[0]


def note(use, given):
    if isinstance(given, int):
        return
    path = os.path.abspath(os.fsdecode(given))
    folder, name = os.path.split(path)
    # An import opens only the bytecode when that is up to date, so bytecode stands for its source.
    if os.path.basename(folder) == "__pycache__":
        if use == "written":
            return
        path = os.path.join(os.path.dirname(folder), name.split(".")[0] + ".py")
    package = package_of(path)
    if package:
        if use == "read" and ("packages", package) not in logged and os.path.exists(path):
            log("packages", package)
    elif path.startswith(INSIDE) and path != LOG_FILE and (use, path) not in logged:
        if use == "written" or os.path.isfile(path):
            log(use, path)
        elif not os.path.exists(path):
            log("missing", path)


def on_open(path, _mode, flags):
    if not flags & (os.O_WRONLY | os.O_TRUNC | os.O_EXCL):
        note("read", path)
    if flags & (os.O_WRONLY | os.O_RDWR):
        note("written", path)


def on_move(source, destination, *_):
    note("read", source)
    note("written", destination)


def on_import(name, extension, *_):
    """Only a native module is imported with its file's name."""
    if not extension:
        return
    note("read", extension)
    standard = os.path.basename(os.path.dirname(extension)) in ("lib-dynload", "DLLs")
    harmless = standard or name.split(".")[0] in HARMLESS_EXTENSIONS or name.endswith("__mypyc")
    if not harmless or name in ("_dbm", "_gdbm"):
        log("unobserved")


def on_database(database):
    path = os.fsdecode(database)
    if path.startswith("file:"):
        from urllib.parse import unquote, urlparse

        path = unquote(urlparse(path).path)
    if path not in ("", ":memory:"):
        note("read" if os.path.exists(path) else "written", path)


def on_child(program, arguments, env):
    """A child is seen only if it is Node or Python, and inherits the preload."""
    name = os.path.basename(os.fsdecode(program or arguments[0])).lower().split(".")[0].rstrip("0123456789")
    inherits = env is None or all(key in env for key in ("RUBRIC_GATE_OPENED", "NODE_OPTIONS", "PYTHONPATH"))
    hooked = name in ("node", "python") and inherits and not {"-I", "-E", "-S"}.intersection(arguments)
    if not hooked and name not in HARMLESS_PROGRAMS:
        log("unobserved")


OBSERVERS = {
    "open": on_open,
    "os.rename": on_move,
    "os.link": on_move,
    "import": on_import,
    "sqlite3.connect": on_database,
    "subprocess.Popen": lambda program, arguments, _cwd, env: on_child(program, arguments, env),
    "os.exec": on_child,
    "os.posix_spawn": on_child,
    "os.spawn": lambda _mode, *rest: on_child(*rest),
    "os.system": lambda _command: log("unobserved"),
    "started": lambda: log("started"),
}


def audit(event, arguments):
    if event in OBSERVERS:
        try:
            OBSERVERS[event](*arguments)
        except (OSError, TypeError, ValueError, LookupError):
            pass  # A bad argument is for Python to refuse, and the log is gone once the run has ended.


sys.addaudithook(audit)
audit("started", ())
