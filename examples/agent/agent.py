"""A support agent. Rules stand in for the model, so that it runs without a key: put yours in `respond`."""

import json
import re
import sys

import tools

REFUND_DAYS = 30
REFUND_LIMIT = 200


def respond(question, call):
    number = re.search(r"A-\d{4}", question)
    if not number:
        return "What is your order number?"
    order_id = number.group()
    order = call(tools.find_order, order_id=order_id)
    if not order:
        return f"I cannot find order {order_id}. Could you check the number?"
    if not re.search(r"refund|money back", question, re.IGNORECASE):
        return f"Order {order_id} is {order['status']}."
    if order["days_ago"] > REFUND_DAYS:
        return f"Sorry, we can only refund within {REFUND_DAYS} days of delivery."
    if order["total"] > REFUND_LIMIT:
        call(tools.hand_over, order_id=order_id, reason="large refund")
        return "A colleague will review this refund today."
    call(tools.refund, order_id=order_id, amount=order["total"])
    return f"I have refunded ${order['total']:.2f}."


def answer(case):
    """The reply, and the conversation as OpenAI-style messages."""
    messages = [{"role": "user", "content": case["input"]}]

    def call(tool, **arguments):
        result = tool(**arguments)
        call_id = f"call_{len(messages)}"
        function = {"name": tool.__name__, "arguments": json.dumps(arguments)}
        tool_call = {"id": call_id, "type": "function", "function": function}
        messages.append({"role": "assistant", "content": None, "tool_calls": [tool_call]})
        messages.append({"role": "tool", "tool_call_id": call_id, "content": json.dumps(result)})
        return result

    output = respond(case["input"], call)
    messages.append({"role": "assistant", "content": output})
    return {"id": case["id"], "output": output, "messages": messages}


if __name__ == "__main__":
    for line in sys.stdin:
        print(json.dumps(answer(json.loads(line))))
