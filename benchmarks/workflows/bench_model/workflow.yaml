# As bench, but a model names the intent and writes the draft.
workflow: bench_model
nodes:
  - {id: intent, type: model_call, model: intent, system_prompt: prompts/intent.txt, transitions: {success: search}}
  - {id: search, type: step, function: "steps:search", transitions: {success: draft}}
  - {id: draft, type: model_call, model: draft, system_prompt: prompts/draft.txt, transitions: {success: risk}}
  - {id: risk, type: step, function: "steps:risk", transitions: {success: send}}
  - {id: send, type: step, function: "steps:send", transitions: {success: finished}}
