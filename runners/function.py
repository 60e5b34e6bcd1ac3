"""Calls a Python function for Rubric Gate.

Requests come on standard input and replies go to file descriptor 3, so the function is free to print.
src/process/worker.ts describes the lines.
"""

import asyncio
import codecs
import contextvars
import dataclasses
import enum
import functools
import importlib.util
import inspect
import json
import os
import re
import runpy
import sys
import threading
import time
from collections.abc import Iterator, Mapping
from pathlib import Path

settings = json.loads(sys.argv.pop())
replies = os.fdopen(3, "w", encoding="utf-8")
os.set_inheritable(3, False)
sending = threading.Lock()
loop = asyncio.new_event_loop()
KEPT_CHARACTERS = 64 * 1024
# What the current call has printed. Several calls share the process, so its own log cannot tell.
printed = contextvars.ContextVar("printed", default=None)


def write_and_keep(write, text):
    written = write(text)
    output = printed.get()
    if output is not None:
        output["log"] = (output["log"] + text)[-KEPT_CHARACTERS:]
    return written


def plain(value):
    """A JSON value for an object, by its own way of becoming data if it has one."""
    if hasattr(value, "model_dump"):
        return value.model_dump(mode="json")
    for method in ("to_dict", "tolist", "isoformat", "total_seconds"):
        if hasattr(value, method):
            return getattr(value, method)()
    if dataclasses.is_dataclass(value):
        fields = {field.name: getattr(value, field.name) for field in dataclasses.fields(value)}
        public = {name: inner for name, inner in fields.items() if not name.startswith("_")}
        # Private fields mark an SDK's working object, whose insides are no answer unless it names its `output`.
        if len(public) == len(fields) or "output" in public:
            return public
    if isinstance(value, Mapping):
        return dict(value)
    if isinstance(value, enum.Enum):
        return value.value
    if type(value).__name__ == "Decimal":
        return float(value) if type(value)(str(float(value))) == value else str(value)
    if type(value).__name__ == "UUID" or isinstance(value, os.PathLike):
        return str(value)
    waiting = " that was not awaited" if inspect.isawaitable(value) else ""
    raise TypeError(f"an object of type {type(value).__name__}{waiting}, which is not plain data")


def plain_data(reply):
    """A copy of the reply that is plain data throughout, or the reason why there is none."""
    value = reply.get("value")
    if isinstance(value, dict) and isinstance(value.get("error"), BaseException):
        reply = {"value": {**value, "error": repr(value["error"])}}
    try:
        return json.loads(json.dumps(reply, default=plain, allow_nan=False))
    except Exception as error:
        named = str(error).endswith("plain data")
        return {"unreadable": str(error) if named else f"a {type(value).__name__} that is not plain data ({error})"}


def send(**line):
    text = json.dumps(line)
    with sending:
        print(text, file=replies, flush=True)


def load(file, root):
    """Imports the file as a module of its package, with its project's folders on the import path."""
    folders = [folder for folder in file.parents if folder == root or root in folder.parents]
    projects = [f for f in folders if f == root or (f / "pyproject.toml").exists() or (f / "setup.py").exists()]
    top = next((folder for folder in folders if not (folder / "__init__.py").exists()), root.parent)
    if top == file.parent and re.search(rb"^\s*from\s+\.", file.read_bytes(), re.M):
        top = next((folder for folder in projects if folder != top), top.parent)
    sys.path[:1] = map(str, [top, *projects])
    sys.path += map(str, [*folders, *(folder / "src" for folder in projects), Path.cwd()])
    if top != file.parent:
        return importlib.import_module(".".join(file.relative_to(top).with_suffix("").parts))
    spec = importlib.util.spec_from_file_location(file.stem, file)
    module = importlib.util.module_from_spec(spec)
    sys.modules.setdefault(file.stem, module)
    spec.loader.exec_module(module)
    return module


def exported(module, name):
    functions = [
        key
        for key, value in vars(module).items()
        if inspect.isfunction(value) and value.__module__ == module.__name__ and not key.startswith("_")
    ]
    value = None
    if name or len(functions) == 1:
        value = functools.reduce(lambda at, key: getattr(at, key, None), (name or functions[0]).split("."), module)
    if callable(value) or (settings.get("adapter") and value is not None):
        return value
    known = f'Set "export" to one of {", ".join(functions)}.' if functions else "Define one."
    sys.exit(f"It has no {f'function named {name}' if name else 'single function'}. {known}")


async def whole(result):
    """Waits for an async function, and collects what one streams."""
    try:
        if inspect.isawaitable(result):
            result = await result
        return iter([piece async for piece in result]) if hasattr(result, "__aiter__") else result
    except SystemExit as error:  # It would stop the loop that other calls share.
        raise RuntimeError(f"The function called sys.exit({error.code!r})") from None


def decoded(pieces):
    decode = codecs.getincrementaldecoder("utf-8")().decode
    return [decode(piece) if isinstance(piece, bytes) else piece for piece in pieces]


def answer(call, key, request, tag=None):
    """A coroutine starts with a copy of this thread's context, so it has the tag and the log too."""
    output = {"log": ""}
    printed.set(output)
    if "rubric_gate_calls" in sys.modules:
        sys.modules["rubric_gate_calls"].tag.set(tag)
    started = time.perf_counter()
    loop.call_soon_threadsafe(lambda: send(free=True))
    try:
        value = call(request)
        if inspect.isawaitable(value) or hasattr(value, "__aiter__"):
            value = asyncio.run_coroutine_threadsafe(whole(value), loop).result()
        result = {"pieces": decoded(value)} if isinstance(value, Iterator) else {"value": value}
        send(key=key, ms=1000 * (time.perf_counter() - started), **plain_data(result), **output)
    except BaseException as error:
        send(key=key, error=f"{type(error).__name__}: {error}", **output)


def main():
    for stream in (sys.stdout, sys.stderr):
        stream.write = functools.partial(write_and_keep, stream.write)
    call = exported(load(Path(settings["file"]), Path(settings["root"])), settings.get("name"))
    if settings.get("adapter"):
        call = functools.partial(runpy.run_path(settings["adapter"])["call"], call)
    threading.Thread(target=loop.run_forever, daemon=True).start()
    send(free=True)
    for line in sys.stdin:
        work = functools.partial(answer, call, **json.loads(line))
        # One call at a time stays on the main thread, which SQLite connections and signal handlers need.
        if settings["concurrency"] == 1:
            work()
        else:
            threading.Thread(target=work, daemon=True).start()


if __name__ == "__main__":
    main()
