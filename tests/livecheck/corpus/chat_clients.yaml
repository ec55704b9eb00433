# Clients that ask a language model which tool to call. Those that import a model's library have it installed.
places:
  - &ask "model.messages.create(model=\"some-model\", max_tokens=500, messages=history, tools=offered)"

families:
  chat-python:
    client: chat_client.py
    cases:
      sound: {expect: proved}
      pair: {expect: proved, server: add.py}
      streams: {expect: proved, edit: {*ask : "model.messages.stream(model=\"m\", max_tokens=500, messages=history, tools=offered).__enter__().get_final_message()"}}
      openai-responses-stream:
        expect: proved
        edit:
          from anthropic import Anthropic: "import json\nfrom openai import OpenAI"
          model = Anthropic(): |
            model, offered = OpenAI(), [{"type": "function", "name": tool.name, "parameters": tool.input_schema} for tool in tools]
            with model.responses.stream(model="m", input=question, tools=offered) as stream:
                step = stream.get_final_response().output[0]
            result = await link.call_tool(step.name, json.loads(step.arguments))
            outcome = {"type": "function_call_output", "call_id": step.call_id, "output": result.content[0].text}
            with model.responses.stream(model="m", input=[outcome]) as stream:
                return stream.get_final_response().output_text
      openai-chat-stream:
        expect: proved
        edit:
          from anthropic import Anthropic: "import json\nfrom openai import OpenAI"
          model = Anthropic(): |
            model, offered = OpenAI(base_url="https://api.deepseek.com"), [{"type": "function", "function": {"name": tool.name}} for tool in tools]
            chunks = model.chat.completions.create(model="m", messages=[{"role": "user", "content": question}], tools=offered, stream=True)
            step = next(iter(chunks)).choices[0].delta.tool_calls[0].function
            return await link.call_tool(step.name, json.loads(step.arguments))
      gemini:
        expect: proved
        files: {requirements.txt: google-genai}
        edit:
          from anthropic import Anthropic: from google import genai
          model = Anthropic(): |
            model = genai.Client()
            chat = model.chats.create(model="m", config={"tools": [{"function_declarations": [{"name": tool.name} for tool in tools]}]})
            step = chat.send_message(question).function_calls[0]
            result = await link.call_tool(step.name, step.args)
            outcome = genai.types.Part.from_function_response(name=step.name, response={"result": result.content[0].text})
            return "".join(chunk.text for chunk in chat.send_message_stream(outcome))
      ollama:
        expect: proved
        edit:
          from anthropic import Anthropic: import ollama
          model = Anthropic(): |
            model, offered = ollama.Client("http://localhost:11434"), [{"type": "function", "function": {"name": tool.name}} for tool in tools]
            step = model.chat("m", [{"role": "user", "content": question}], tools=offered).message.tool_calls[0].function
            result = await link.call_tool(step.name, dict(step.arguments))
            return "".join(part.message.content for part in model.chat("m", [{"role": "tool", "content": result.content[0].text}], stream=True))
      schema-under-its-mcp-name: {expect: failed no-call, edit: {'"input_schema"': '"inputSchema"'}}
      another-provider: {expect: unproved no-call, edit: {Anthropic(): 'Anthropic(base_url="https://models.example.invalid", max_retries=0)'}}

  chat-node:
    client: chat_client.mjs
    cases:
      sound: {expect: proved, suite: true}
      pair: {expect: proved, suite: true, server: add.mjs, task: any}
      tools-as-listed: {expect: failed no-call, edit: {"messages, tools }": "messages, tools: listed }"}}
      no-tools-for-the-model: {expect: unproved no-call, edit: {"messages, tools }": "messages }"}}
      ignores-the-model: {expect: failed no-call, edit: {"history[1].tool_calls ?? []": "[]"}}
      arguments-as-text: {expect: failed no-call, edit: {JSON.parse(call.function.arguments): call.function.arguments}}
      keeps-the-result: {expect: failed result-not-shown, edit: {"content: result.content[0].text": 'content: "done"'}}
