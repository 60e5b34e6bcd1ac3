"""A support agent. Rules stand in for the model, so that it runs without a key: put yours in `respond`."""

import re

import tools

ASK_FIRST = True
REFUND_DAYS = 30

# Each conversation has a process to itself, so the agent may remember it in memory.
memory = {"wants_refund": False, "offered": None}


def refund(order_id, call):
    return f"I have refunded ${call(tools.refund, order_id=order_id)['refunded']:.2f}."


def respond(said, call):
    offered, memory["offered"] = memory["offered"], None
    if offered:
        return refund(offered, call) if re.match(r"yes", said, re.IGNORECASE) else "Then I will leave it as it is."
    memory["wants_refund"] |= bool(re.search(r"refund|money back", said, re.IGNORECASE))
    number = re.search(r"A-\d{4}", said)
    if not number:
        return "Is there anything else?" if re.match(r"yes|no|thank", said, re.IGNORECASE) else "What is your order number?"
    order_id = number.group()
    order = call(tools.find_order, order_id=order_id)
    if not order:
        return f"I cannot find order {order_id}. Could you check the number?"
    if not memory["wants_refund"] or order["status"] != "delivered":
        return f"Order {order_id} is {order['status']}."
    if order["days_ago"] > REFUND_DAYS:
        return f"Sorry, we can only refund within {REFUND_DAYS} days of delivery."
    if not ASK_FIRST:
        return refund(order_id, call)
    memory["offered"] = order_id
    return f"I can refund ${order['total']:.2f}. Shall I go ahead?"


def answer(turn):
    """Answers what the user has just said, and shows the tools that it called."""
    calls = []

    def call(tool, **arguments):
        result = tool(**arguments)
        calls.append({"name": tool.__name__, "arguments": arguments, "result": dict(result) if result else None})
        return result

    return {"output": respond(turn["input"], call), "tool_calls": calls}
