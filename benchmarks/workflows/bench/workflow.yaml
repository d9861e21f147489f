# Five steps that do no work, so only the engine's cost is left.
workflow: bench
nodes:
  - {id: intent, type: step, function: "steps:intent", transitions: {success: search}}
  - {id: search, type: step, function: "steps:search", transitions: {success: draft}}
  - {id: draft, type: step, function: "steps:draft", transitions: {success: risk}}
  - {id: risk, type: step, function: "steps:risk", transitions: {success: send}}
  - {id: send, type: step, function: "steps:send", transitions: {success: finished}}
