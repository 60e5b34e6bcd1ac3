"""Loaded through PYTHONPATH into each Python program that Rubric Gate starts, and into that program's children."""

import os
import sys
from importlib.machinery import PathFinder


def load_shadowed():
    """Python loads only the first sitecustomize on its path, and the project or the system may have its own."""
    later = sys.path[sys.path.index(os.path.dirname(__file__)) + 1 :]
    spec = PathFinder.find_spec("sitecustomize", later)
    if spec and spec.loader:
        from importlib.util import module_from_spec

        sys.modules["sitecustomize"] = module = module_from_spec(spec)
        spec.loader.exec_module(module)


if os.environ.get("RUBRIC_GATE_OPENED"):
    import rubric_gate_opened
if os.environ.get("RUBRIC_GATE_RELAY"):
    import rubric_gate_calls
load_shadowed()
