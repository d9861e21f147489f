asyncapi: 3.0.0
info:
  title: Agent Pipeline
  version: '1'
  description: What the pipeline sends is keyed by task id. Read it with isolation.level=read_committed.
defaultContentType: application/json
channels:
  tickets:
    address: '{workflow}.tickets'
    parameters:
      workflow:
        description: The workflow's name, after PIPELINE_TOPIC_PREFIX.
    bindings:
      kafka:
        topicConfiguration:
          cleanup.policy:
          - delete
          retention.ms: -1
    messages:
      ticket:
        summary: A request for the workflow. Keys other than these become the task's `fields`.
        payload:
          $ref: ./ticket.schema.json
  signals:
    address: '{workflow}.signals'
    parameters:
      workflow:
        description: The workflow's name, after PIPELINE_TOPIC_PREFIX.
    bindings:
      kafka:
        topicConfiguration:
          cleanup.policy:
          - delete
          retention.ms: -1
    messages:
      signal:
        summary: A customer's reply, a person's decision, or a cancel. One that cannot apply goes to `dead`.
        payload:
          $ref: ./signal.schema.json
  results:
    address: '{workflow}.results'
    parameters:
      workflow:
        description: The workflow's name, after PIPELINE_TOPIC_PREFIX.
    bindings:
      kafka:
        topicConfiguration:
          cleanup.policy:
          - delete
          retention.ms: 2592000000
    messages:
      result:
        summary: How a task ended. There is one per task and attempt.
        payload:
          $ref: ./result.schema.json
  waiting:
    address: '{workflow}.waiting'
    parameters:
      workflow:
        description: The workflow's name, after PIPELINE_TOPIC_PREFIX.
    bindings:
      kafka:
        topicConfiguration:
          cleanup.policy:
          - delete
          retention.ms: 2592000000
    messages:
      waiting:
        summary: A task has started to wait. One that waits for weeks is announced again, under the same `wait_id`.
        payload:
          $ref: ./waiting.schema.json
  replies:
    address: '{workflow}.replies'
    parameters:
      workflow:
        description: The workflow's name, after PIPELINE_TOPIC_PREFIX.
    bindings:
      kafka:
        topicConfiguration:
          cleanup.policy:
          - delete
          retention.ms: 2592000000
    messages:
      reply:
        summary: A message for the customer, written when `send_reply` has no `url`.
        payload:
          $ref: ./reply.schema.json
  events:
    address: '{workflow}.events'
    parameters:
      workflow:
        description: The workflow's name, after PIPELINE_TOPIC_PREFIX.
    bindings:
      kafka:
        topicConfiguration:
          cleanup.policy:
          - delete
          retention.ms: 1209600000
    messages:
      event:
        summary: One thing that happened to a task.
        payload:
          $ref: ./event.schema.json
  dead:
    address: '{workflow}.dead'
    parameters:
      workflow:
        description: The workflow's name, after PIPELINE_TOPIC_PREFIX.
    bindings:
      kafka:
        topicConfiguration:
          cleanup.policy:
          - delete
          retention.ms: 2592000000
    messages:
      dead:
        summary: A refused record, and where it came from.
        payload:
          $ref: ./dead.schema.json
operations:
  receive_tickets:
    action: receive
    channel:
      $ref: '#/channels/tickets'
  receive_signals:
    action: receive
    channel:
      $ref: '#/channels/signals'
  send_results:
    action: send
    channel:
      $ref: '#/channels/results'
  send_waiting:
    action: send
    channel:
      $ref: '#/channels/waiting'
  send_replies:
    action: send
    channel:
      $ref: '#/channels/replies'
  send_events:
    action: send
    channel:
      $ref: '#/channels/events'
  send_dead:
    action: send
    channel:
      $ref: '#/channels/dead'
