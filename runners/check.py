"""Calls a Python check in the way that it expects, and flattens its results. src/checks/check-result.ts reads them."""

import copy
import inspect
import json
import math
import numbers
import time

CASE_FIELDS = ("input", "expected", "context", "tool_calls", "messages", "metadata", "vars", "config")
# Once a call has taken this long, the cases that it has not reached are left to other calls.
SLICE_SECONDS = 0.01


def as_text(value):
    return value if value is None or isinstance(value, str) else json.dumps(value, ensure_ascii=False)


def deepeval_case(case):
    from deepeval.test_case import LLMTestCase, ToolCall

    def tool(call):
        if isinstance(call, str):
            return ToolCall(name=call)
        arguments = call.get("arguments", call.get("input_parameters"))
        return ToolCall(name=call["name"], input_parameters=arguments if isinstance(arguments, dict) else None)

    expected_tools = case.get("expected_tools")
    return LLMTestCase(
        input=as_text(case.get("input")) or "",
        actual_output=as_text(case["output"]),
        expected_output=as_text(case.get("expected")),
        context=case.get("context"),
        retrieval_context=case.get("context"),
        tools_called=[tool(call) for call in case["calls"]],
        expected_tools=expected_tools and [tool(call) for call in expected_tools],
    )


def measure(shared, case):
    """A DeepEval metric keeps its result on itself, so each case gets a copy."""
    metric = copy.copy(shared)
    quiet = {"_show_indicator": False} if "_show_indicator" in inspect.signature(metric.measure).parameters else {}
    returned = metric.measure(deepeval_case(case), **quiet)
    if metric.error:
        return {"error": metric.error}
    score = returned if metric.score is None else metric.score
    result = {"pass": metric.is_successful(), "score": score, "reason": metric.reason}
    # Before version 4, bias, toxicity and hallucination were better when lower. Such a metric passes any low score.
    metric.score, metric.success = -math.inf, None
    return {**result, "score": 1 - score} if metric.is_successful() and score is not None else result


def arguments_for(check, case):
    """(output, case), unless it names fields of the case, as in (output, expected) or (input, output)."""
    parameters = inspect.signature(check).parameters.values()
    names = [p.name for p in parameters if p.kind in (p.POSITIONAL_OR_KEYWORD, p.KEYWORD_ONLY)]
    if "output" in names and {"input", "expected"} & set(names):
        named = {name: case.get(name) for name in names if name in case or name in CASE_FIELDS}
        return (), named
    if names in (["case"], ["test_case"]):
        return (case,), {}
    return (case["output"], case)[: 1 if len(parameters) == 1 else 2], {}


def scalar(value):
    if getattr(value, "shape", None) == ():  # A NumPy value.
        value = value.item()
    if value is None or isinstance(value, bool):
        return value
    return float(value) if isinstance(value, numbers.Real) and math.isfinite(value) else str(value)


def flat(result):
    """A boolean, a dict of plain values, or else the name of its type."""
    if isinstance(result, numbers.Real) or getattr(result, "shape", None) == ():
        return scalar(result) if isinstance(scalar(result), bool) else {"score": scalar(result)}
    fields = result if isinstance(result, dict) else getattr(result, "__dict__", None)
    if not fields:
        return type(result).__name__
    metadata = fields.get("metadata")
    reason = fields.get("reason") or fields.get("comment") or (isinstance(metadata, dict) and metadata.get("rationale"))
    fields = {**fields, "reason": reason or None, "error": fields.get("error") or None}
    return {str(key): scalar(value) for key, value in fields.items()}


def results_for(check, case):
    if inspect.isclass(check):
        check = check(**(case.get("config") or {}))
    each = [{**case, "expected": one} for one in case["expected"]] if case.get("expected_any") else [case]
    if hasattr(check, "measure"):
        return [measure(check, one) for one in each]
    if not callable(check):
        return [{"error": "what it exports is neither a function nor a DeepEval metric"}]
    # A function that is handed the whole case can see for itself that there are several right answers.
    calls = [arguments_for(check, one) for one in (each if "expected" in arguments_for(check, case)[1] else [case])]
    return [check(*positional, **named) for positional, named in calls]


async def awaited(replies, results):
    return [*replies, [flat(await result) for result in results]]


def call(check, cases):
    end = time.perf_counter() + SLICE_SECONDS
    replies = []
    for case in cases:
        results = results_for(check, case)
        if inspect.isawaitable(results[0]):
            return awaited(replies, results)
        replies.append([flat(result) for result in results])
        if time.perf_counter() > end:
            break
    return replies
