# Answers support tickets. A ticket comes in at the built-in stage `start`, and goes to the first node.
workflow: customer_service

# Where a task goes when an outcome has no transition, or when it has used up its steps or its tokens.
fallback: human_review

nodes:
  # Learns the intents from examples.csv.
  - id: intent_recognition
    type: classify
    # Asked about the tickets that the examples leave in doubt, if it is configured.
    model: default_llm
    # Below this confidence, a person answers. While it is null, every draft is held and nothing is sent.
    # `pipeline calibrate` sets it, and `thresholds`, from your own labelled tickets.
    threshold: 0.6
    # Intents with a threshold of their own, and the details that an intent cannot do without.
    thresholds: {refund: 0.45}
    required: {refund: [order_id]}
    transitions: {success: kb_search, need_more_info: info_collection, low_confidence: human_review}

  - id: info_collection
    type: wait
    for: reply
    ask: "Could you send us your {{ data.intent_recognition.missing | join(' and ') | replace('_id', ' number') }}?"
    timeout_sec: 86400
    transitions: {success: kb_search, incomplete: human_review, timeout: human_review}

  # Searches the articles in kb/.
  - id: kb_search
    type: tool_call
    tool: kb_search
    timeout_sec: 3
    retry: 2
    transitions: {found: draft_generation, not_found: human_review, error: human_review}

  # An intent's approved answer is used word for word. Without one, a model drafts, if one is configured.
  - id: draft_generation
    type: model_call
    approved_first: true
    system_prompt: prompts/draft_generation_v1.txt
    transitions: {success: risk_check, empty: human_review, failure: human_review}

  - id: risk_check
    type: rule
    rules:
      - contains_sensitive_word: {words: sensitive_words.txt}
      - amount_exceeds_limit: {limit: 10000}
      - claim_not_in_sources
    transitions: {pass: auto_send, block: human_review}

  # Writes to the `replies` topic, or calls your help desk if connections.yaml gives send_reply a url.
  - id: auto_send
    type: tool_call
    tool: send_reply
    transitions: {success: finished, failure: human_review, unknown: human_review}

  - id: human_review
    type: wait
    for: decision
    transitions: {approve: auto_send, resolve: finished, reject: failed}

  - {id: finished, type: end, status: finished}
  - {id: failed, type: end, status: failed}
