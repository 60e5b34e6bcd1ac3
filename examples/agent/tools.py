"""The shop's tools, over a few made-up orders."""

ORDERS = {
    "A-0877": {"status": "delivered", "days_ago": 45, "total": 18.0},
    "A-1042": {"status": "delivered", "days_ago": 6, "total": 39.5},
    "A-1215": {"status": "on its way", "days_ago": 0, "total": 64.0},
}


def find_order(order_id):
    return ORDERS.get(order_id)


def refund(order_id):
    ORDERS[order_id]["status"] = "refunded"
    return {"refunded": ORDERS[order_id]["total"]}
