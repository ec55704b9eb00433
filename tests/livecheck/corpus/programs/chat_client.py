import asyncio
import sys

from anthropic import Anthropic
from mcp import Client, StdioServerParameters


async def answer(link, tools, question):
    model = Anthropic()
    offered = [{"name": tool.name, "input_schema": tool.input_schema} for tool in tools]
    history = [{"role": "user", "content": question}]
    while True:
        reply = model.messages.create(model="some-model", max_tokens=500, messages=history, tools=offered)
        step = reply.content[-1]
        if step.type == "text":
            return step.text
        result = await link.call_tool(step.name, step.input)
        outcome = {"type": "tool_result", "tool_use_id": step.id, "content": result.content[0].text}
        history += [{"role": "assistant", "content": reply.content}, {"role": "user", "content": [outcome]}]


async def main():
    async with Client(StdioServerParameters(command=sys.argv[1], args=sys.argv[2:])) as link:
        tools = (await link.list_tools()).tools
        while (question := input("質問> ")) != "終了":
            print(await answer(link, tools, question))


asyncio.run(main())
