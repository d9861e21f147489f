workflow: formats
nodes:
  - id: route
    type: switch
    cases:
      reply: fields.way == "reply"
      decision: fields.way == "decision"
      delay: fields.way == "delay"
      queue: fields.way == "queue"
      join: fields.way == "join"
      error: fields.way == "error"
    transitions: {reply: ask, decision: draft, delay: nap, queue: held, join: both, error: flaky, default: send}
  - {id: ask, type: wait, for: reply, ask: "Which order?", transitions: {success: send}}
  - {id: draft, type: step, function: "steps:draft", transitions: {success: human_review}}
  - {id: nap, type: wait, timeout_sec: 3600, transitions: {success: send}}
  - {id: held, type: step, function: "steps:count", transitions: {success: send}}
  - {id: both, type: parallel, branches: [quick, slow], transitions: {success: send}}
  - {id: quick, type: step, function: "steps:count"}
  - {id: slow, type: step, function: "steps:count"}
  - {id: flaky, type: step, function: "steps:flaky", transitions: {success: send}}
  - id: send
    type: tool_call
    tool: send_reply
    args: {text: "{{ output.draft or 'Good day.' }}"}
    transitions: {success: finished}
  - {id: human_review, type: wait, for: decision, transitions: {approve: send, resolve: finished, reject: failed}}
