"""One call with each Python client, at its own default address. A case's input names the client."""

import asyncio
import json
import os
import socket
import threading
import urllib.request
from concurrent.futures import ThreadPoolExecutor

resolve = socket.getaddrinfo


def loopback_only(host, *args, **named):
    """A call that got past both the hook and the proxy must fail here, and never reach a real provider."""
    if host not in ("127.0.0.1", b"127.0.0.1"):
        raise OSError(f"{host} is out of bounds")
    return resolve(host, *args, **named)


socket.getaddrinfo = loopback_only
os.environ["LITELLM_LOCAL_MODEL_COST_MAP"] = "True"

import aiohttp
import anthropic
import litellm
import openai
import requests
from google import genai
from langchain_openai import ChatOpenAI
from pydantic_ai import Agent

MODEL = "gpt-6-luna"
URL = "https://api.openai.com/v1/chat/completions"
HEADERS = {"authorization": "Bearer " + os.environ["OPENAI_API_KEY"], "content-type": "application/json"}
MESSAGES = [{"role": "user", "content": "Refund A1."}]
PARAMETERS = {"type": "object", "properties": {"order": {"type": "string"}}}
TOOLS = [{"type": "function", "function": {"name": "refund", "parameters": PARAMETERS}}]
CHAT = dict(model=MODEL, messages=MESSAGES, tools=TOOLS)
CLAUDE = dict(
    model="claude-haiku-4-5", max_tokens=99, messages=MESSAGES, tools=[{"name": "refund", "input_schema": PARAMETERS}]
)
GEMINI = dict(
    model="gemini-2.5-flash", contents="Refund A1.", config={"tools": [{"function_declarations": [{"name": "refund"}]}]}
)
gpt, claude, gemini = openai.OpenAI(), anthropic.Anthropic(), genai.Client()
pool = ThreadPoolExecutor(1)


def text_of(completion):
    return completion["choices"][0]["message"]["content"]


def with_openai():
    return gpt.chat.completions.create(**CHAT).choices[0].message.content


def openai_stream():
    chunks = gpt.chat.completions.create(**CHAT, stream=True)
    return "".join(choice.delta.content or "" for chunk in chunks for choice in chunk.choices)


async def openai_async():
    return (await openai.AsyncOpenAI().chat.completions.create(**CHAT)).choices[0].message.content


def anthropic_stream():
    with claude.messages.stream(**CLAUDE) as stream:
        return stream.get_final_text()


async def gemini_async():
    return (await gemini.aio.models.generate_content(**GEMINI)).text


async def litellm_async():
    return text_of(await litellm.acompletion(model="anthropic/claude-haiku-4-5", messages=MESSAGES))


async def pydantic_ai():
    return (await Agent(f"openai:{MODEL}").run("Refund A1.")).output


async def with_aiohttp():
    async with aiohttp.ClientSession(trust_env=True, headers=HEADERS) as session:
        async with session.post(URL, json=CHAT) as reply:
            return text_of(await reply.json())


def with_urllib():
    return text_of(json.load(urllib.request.urlopen(urllib.request.Request(URL, json.dumps(CHAT).encode(), HEADERS))))


def in_a_thread():
    texts = []
    thread = threading.Thread(target=lambda: texts.append(with_openai()))
    thread.start()
    thread.join()
    return texts[0]


CLIENTS = {
    "openai, tools": with_openai,
    "openai stream, tools": openai_stream,
    "openai async, tools": openai_async,
    "Anthropic, tools": lambda: claude.messages.create(**CLAUDE).content[0].text,
    "Anthropic stream, tools": anthropic_stream,
    "Google GenAI, tools": lambda: gemini.models.generate_content(**GEMINI).text,
    "Google GenAI async, tools": gemini_async,
    "LangChain": lambda: ChatOpenAI(model=MODEL).invoke("Refund A1.").text,
    "LiteLLM": lambda: text_of(litellm.completion(model=f"openai/{MODEL}", messages=MESSAGES)),
    "LiteLLM async": litellm_async,
    "Pydantic AI": pydantic_ai,
    "requests, tools": lambda: text_of(requests.post(URL, json=CHAT, headers=HEADERS).json()),
    "aiohttp, tools": with_aiohttp,
    "urllib, tools": with_urllib,
    "a thread, tools": in_a_thread,
    "a thread pool, tools": lambda: pool.submit(with_openai).result(),
    "the same thread pool, tools": lambda: pool.submit(with_openai).result(),
    "asyncio.to_thread, tools": lambda: asyncio.to_thread(with_openai),
}


def answer(case):
    return list(CLIENTS) if case["input"] == "list" else CLIENTS[case["input"]]()
