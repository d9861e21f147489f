# Answers questions. A model picks each next step, from the options below and nothing else.
# The answer is the result's `reply`. Nothing is sent: to send it, add a rule and then send_reply.
workflow: kb_agent

# A task that has taken this many steps, or used up its budget, ends with the fallback's message.
max_steps: 10
fallback: sorry

nodes:
  - id: main_router
    type: router
    description: Choose the next step towards answering the user.
    options:
      - {id: rag_retrieval, description: Search the knowledge base, when_to_choose: The question is about our products or terms}
      - {id: tool_call, description: Calculate or look up an order, when_to_choose: The question has a sum or an order number}
      - {id: direct_answer, description: Reply to small talk, when_to_choose: Nothing needs looking up}
      - {id: answer_generation, description: Write the answer, when_to_choose: Enough is known}
    max_retries: 1
    fallback: sorry

  # Searches the articles in kb/ for the question. A second search would find the same, so it is offered once.
  - id: rag_retrieval
    type: tool_call
    tool: kb_search
    when: data.rag_retrieval is undefined
    transitions: {found: main_router, not_found: main_router, error: main_router, skip: main_router}

  # The model picks one of these functions in tools.py, and its arguments.
  # One that times out is tried once more. Then the router sees its error, and picks another way.
  - id: tool_call
    type: tool_call
    tools: [calculate, order_status]
    timeout_sec: 10
    retry: 1
    transitions: {success: main_router, empty: main_router, failure: main_router}

  - id: direct_answer
    type: model_call
    system_prompt: prompts/direct_answer_v1.txt
    transitions: {success: finished}

  # Not offered until there is something to answer from.
  - id: answer_generation
    type: model_call
    when: memory.retrieved_chunks or memory.tool_results
    system_prompt: prompts/answer_v1.txt
    transitions: {success: finished, skip: main_router}

  - {id: sorry, type: end, status: failed, message: "Sorry, I could not work this out."}
