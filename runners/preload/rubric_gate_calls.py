"""Sends what may be a model call to Rubric Gate's relay, with its real address and its case.

The relay either answers it or hands it back, and the program then makes it as it meant to. src/calls/relay.ts
describes the exchange. Each library is patched when the program imports it, so no other program pays for loading one.
"""

import contextvars
import functools
import json
import os
import re
import sys
from urllib.parse import urlsplit

RELAY = json.loads(os.environ["RUBRIC_GATE_RELAY"])
CALL_HEADER = "x-rubric-gate-call"
DECLINED_HEADER = "x-rubric-gate-declined"
FAMILY = os.environ.setdefault("RUBRIC_GATE_FAMILY", str(os.getpid()))

tag = contextvars.ContextVar("rubric_gate_tag", default=None)


def may_be_model_call(method, url):
    address = urlsplit(str(url))
    return method.upper() == "POST" and address.scheme in ("http", "https") and re.search(RELAY["paths"], address.path)


def describe(url, proxy=None, own=False):
    """`own` marks a connection that only the program can make, such as one with a client certificate."""
    trial = tag.get() or os.environ.get("RUBRIC_GATE_TAG")
    call = {"url": str(url), "tag": trial, "family": FAMILY, "proxy": proxy and str(proxy), "own": bool(own)}
    return json.dumps(call)


def has_certificate(context):
    return getattr(context, "rubric_gate_certificate", False)


def around(owner, name):
    """Replaces a method with the decorated function, which gets the original as its first argument."""

    def replace(wrapper):
        original = getattr(owner, name)
        setattr(owner, name, functools.wraps(original)(lambda *args, **named: wrapper(original, *args, **named)))

    return replace


def patch_ssl(ssl):
    @around(ssl.SSLContext, "load_cert_chain")
    def _(load, context, *args, **named):
        context.rubric_gate_certificate = True
        return load(context, *args, **named)


def patch_httpx(httpx):
    @functools.lru_cache(None)
    def unused_tls():
        """A transport insists on a context, and making the usual one takes longer than a call."""
        import ssl

        return ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)

    def redirected(transport, request):
        if not may_be_model_call(request.method, request.url) or not isinstance(request.stream, httpx.ByteStream):
            return None
        pool = transport._pool
        via = getattr(pool, "_proxy_url", None)
        own = getattr(pool, "_uds", None) or has_certificate(getattr(pool, "_ssl_context", None))
        call = describe(request.url, via and f"{via.scheme.decode()}://{via.host.decode()}:{via.port or ''}", own)
        headers = [*request.headers.raw, (CALL_HEADER, call)]
        timeout = {"timeout": request.extensions.get("timeout", {})}
        return httpx.Request("POST", RELAY["url"], headers=headers, stream=request.stream, extensions=timeout)

    @around(httpx.HTTPTransport, "handle_request")
    def _(send, transport, request):
        if sent := redirected(transport, request):
            reply = send(httpx.HTTPTransport(verify=unused_tls()), sent)
            if DECLINED_HEADER not in reply.headers:
                return reply
            reply.close()
        return send(transport, request)

    @around(httpx.AsyncHTTPTransport, "handle_async_request")
    async def _(send, transport, request):
        if sent := redirected(transport, request):
            reply = await send(httpx.AsyncHTTPTransport(verify=unused_tls()), sent)
            if DECLINED_HEADER not in reply.headers:
                return reply
            await reply.aclose()
        return await send(transport, request)


def patch_requests(adapters):
    @around(adapters.HTTPAdapter, "send")
    def _(send, adapter, request, stream=False, timeout=None, verify=True, cert=None, proxies=None):
        if may_be_model_call(request.method, request.url) and isinstance(request.body, (str, bytes)):
            own = cert or has_certificate(adapter.poolmanager.connection_pool_kw.get("ssl_context"))
            sent = request.copy()
            sent.url = RELAY["url"]
            sent.headers[CALL_HEADER] = describe(request.url, adapters.select_proxy(request.url, proxies), own)
            reply = send(adapters.HTTPAdapter(), sent, stream, timeout)
            if DECLINED_HEADER not in reply.headers:
                reply.url, reply.request, reply.connection = request.url, request, adapter
                return reply
            reply.close()
        return send(adapter, request, stream, timeout, verify, cert, proxies)


def patch_urllib(urllib):
    @around(urllib.AbstractHTTPHandler, "do_open")
    def _(send, handler, connection, request, **settings):
        from http.client import HTTPConnection

        url = request.full_url
        if may_be_model_call(request.get_method(), url) and isinstance(request.data, bytes):
            own = has_certificate(settings.get("context")) or connection.__module__ != "http.client"
            call = describe(url, request.host if request.host != urlsplit(url).netloc else None, own)
            sent = urllib.Request(RELAY["url"], request.data, {**dict(request.header_items()), CALL_HEADER: call})
            sent.timeout = request.timeout
            reply = send(handler, HTTPConnection, sent)
            if DECLINED_HEADER not in reply.headers:
                reply.url = url
                return reply
            reply.close()
        return send(handler, connection, request, **settings)


def patch_aiohttp(aiohttp):
    if not hasattr(aiohttp, "ClientMiddlewareType"):  # New in 3.12.
        return

    steps = ("_create_connection", "_wrap_create_connection")

    async def redirect(request, send):
        url, proxy, connector = request.url, request.proxy, request.session.connector
        # A connector for a socket or a SOCKS proxy could not reach the relay.
        kind, usual = type(connector), aiohttp.TCPConnector
        plain = all(getattr(kind, step, None) is getattr(usual, step) for step in steps)
        if plain and isinstance(request.body, aiohttp.BytesPayload) and may_be_model_call(request.method, url):
            own = has_certificate(request.ssl) or has_certificate(connector._ssl)
            request.url, request.proxy = type(url)(RELAY["url"]), None
            request.headers[CALL_HEADER] = describe(url, proxy, own)
            try:
                reply = await send(request)
            finally:
                request.url, request.proxy = url, proxy
                del request.headers[CALL_HEADER]
            if DECLINED_HEADER not in reply.headers:
                return reply
            reply.close()
        return await send(request)

    @around(aiohttp.ClientSession, "_request")
    def _(send, session, *args, middlewares=None, **named):
        own = session._middlewares if middlewares is None else middlewares
        return send(session, *args, middlewares=(*(own or ()), redirect), **named)


def with_tag(work):
    """Another thread starts with no context, so the case is carried there."""
    carried = tag.get()

    def run(*args, **named):
        token = tag.set(carried)
        try:
            return work(*args, **named)
        finally:
            tag.reset(token)

    return run


def patch_threading(threading):
    @around(threading.Thread, "start")
    def _(start, thread):
        if tag.get() is not None:
            thread.run = with_tag(thread.run)
        return start(thread)


def patch_thread_pool(pools):
    @around(pools.ThreadPoolExecutor, "submit")
    def _(submit, pool, work, /, *args, **named):
        return submit(pool, with_tag(work), *args, **named)


PATCHES = {
    "aiohttp": patch_aiohttp,
    "concurrent.futures.thread": patch_thread_pool,
    "httpx": patch_httpx,
    "httpx2": patch_httpx,
    "requests.adapters": patch_requests,
    "ssl": patch_ssl,
    "threading": patch_threading,
    "urllib.request": patch_urllib,
}


class PatchingLoader:
    def __init__(self, loader, patch):
        self.loader, self.patch = loader, patch

    def __getattr__(self, name):
        return getattr(self.loader, name)

    def exec_module(self, module):
        module.__loader__ = module.__spec__.loader = self.loader
        self.loader.exec_module(module)
        try:
            self.patch(module)
        except AttributeError:  # The project has a module of its own by this name.
            pass


class PatchingFinder:
    def find_spec(self, name, path=None, target=None):
        if name not in PATCHES:
            return None
        for finder in sys.meta_path[sys.meta_path.index(self) + 1 :]:
            if spec := hasattr(finder, "find_spec") and finder.find_spec(name, path, target):
                spec.loader = spec.loader and PatchingLoader(spec.loader, PATCHES[name])
                return spec
        return None


for loaded in PATCHES.keys() & sys.modules.keys():
    PATCHES[loaded](sys.modules[loaded])
sys.meta_path.insert(0, PatchingFinder())
# A forked worker may go on to serve other cases.
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=lambda: tag.set(None))
