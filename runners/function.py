"""Calls a Python function for Rubric Gate.

Requests come on standard input and replies go to file descriptor 3, so the function is free to print.
src/process/worker.ts describes the lines.
"""

import asyncio
import contextvars
import dataclasses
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
    """A JSON value for a Pydantic model, a dataclass, a NumPy value or a date."""
    if dataclasses.is_dataclass(value):
        return dataclasses.asdict(value)
    if hasattr(value, "model_dump"):
        return value.model_dump(mode="json")
    for method in ("to_dict", "tolist", "isoformat"):
        if hasattr(value, method):
            return getattr(value, method)()
    raise TypeError(f"The function returned a {type(value).__name__}, which is not JSON")


def send(**line):
    text = json.dumps(line, default=plain, allow_nan=False)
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
    """Waits for an async function, and joins the text of one that streams."""
    try:
        if inspect.isawaitable(result):
            result = await result
        return "".join([piece async for piece in result]) if hasattr(result, "__aiter__") else result
    except SystemExit as error:  # It would stop the loop that other calls share.
        raise RuntimeError(f"The function called sys.exit({error.code!r})") from None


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
        if inspect.isgenerator(value):
            value = "".join(value)
        send(key=key, value=value, ms=1000 * (time.perf_counter() - started), **output)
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
