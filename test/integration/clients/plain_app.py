"""Streams, cancelling and other traffic, with each library that the hook patches. A case's input is a JSON order."""

import asyncio
import json
import os
import ssl
import subprocess
import sys
import urllib.error
import urllib.request

import aiohttp
import httpx
import httpx2
import requests


def secure(order):
    context = ssl.create_default_context(cafile=os.environ.get("SSL_CERT_FILE"))
    if order.get("certified"):
        context.load_cert_chain(os.environ["SSL_CERT_FILE"], os.environ["CLIENT_KEY_FILE"])
    return context


# Each POSTs the order's body, and yields the status and then the reply line by line.
def by_httpx(order, library=httpx):
    with library.Client(verify=secure(order)) as client:
        with client.stream("POST", order["url"], json=order["body"]) as reply:
            yield reply.status_code
            yield from reply.iter_lines()


def by_requests(order):
    cert = (os.environ["SSL_CERT_FILE"], os.environ["CLIENT_KEY_FILE"]) if order.get("certified") else None
    with requests.post(order["url"], json=order["body"], stream=True, cert=cert) as reply:
        yield reply.status_code
        yield from (line.decode() for line in reply.iter_lines(None))


def by_urllib(order):
    try:
        reply = urllib.request.urlopen(order["url"], json.dumps(order["body"]).encode(), context=secure(order))
    except urllib.error.HTTPError as error:
        reply = error
    with reply:
        yield reply.status
        yield from (line.decode() for line in reply)


async def by_async_httpx(order):
    async with httpx2.AsyncClient(verify=secure(order)) as client:
        async with client.stream("POST", order["url"], json=order["body"]) as reply:
            yield reply.status_code
            async for line in reply.aiter_lines():
                yield line


async def by_aiohttp(order):
    async with aiohttp.ClientSession() as session:
        async with session.post(order["url"], json=order["body"], ssl=secure(order)) as reply:
            yield reply.status
            async for line in reply.content:
                yield line.decode()


def waited_for(lines):
    with asyncio.Runner() as runner:
        try:
            while (line := runner.get_loop().run_until_complete(anext(lines, None))) is not None:
                yield line
        finally:
            runner.get_loop().run_until_complete(lines.aclose())


LIBRARIES = {
    "httpx": by_httpx,
    "httpx2": lambda order: by_httpx(order, httpx2),
    "httpx2 async": lambda order: waited_for(by_async_httpx(order)),
    "requests": by_requests,
    "urllib": by_urllib,
    "aiohttp": lambda order: waited_for(by_aiohttp(order)),
}


def answer(case):
    order = json.loads(case["input"])
    if order.pop("child", False):
        return subprocess.check_output([sys.executable, __file__, json.dumps(order)], text=True)
    lines = LIBRARIES[order["library"]](order)
    read = [str(next(lines)), next(lines)]
    if order.get("cancel"):
        lines.close()
    if "then" in order:
        urllib.request.urlopen(order["then"]).close()
    return " ".join(" ".join([*read, *lines]).split())


if __name__ == "__main__":
    print(answer({"input": sys.argv[1]}))
