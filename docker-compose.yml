# One Kafka node, and workers for workflows/customer_service.
#
#   docker compose up --build --detach --scale draft=3
#   docker compose run --rm cli submit . tickets.csv
#   docker compose run --rm cli results .
name: agent-pipeline

x-pipeline: &pipeline
  build: .
  init: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  environment:
    PIPELINE_BROKER: kafka:19092
    # Taken from your shell. Without PIPELINE_MODEL, only approved answers are sent.
    PIPELINE_MODEL:
    OPENAI_BASE_URL:
    OPENAI_API_KEY:
  volumes:
    - classifier:/workflow/.pipeline
    - models:/models
  depends_on:
    kafka: {condition: service_healthy}

x-worker: &worker
  <<: *pipeline
  restart: unless-stopped
  # After SIGTERM a worker finishes its running calls. Keep this above the longest `timeout_sec` of a call.
  stop_grace_period: 3m
  depends_on:
    kafka: {condition: service_healthy}
    deploy: {condition: service_completed_successfully}

services:
  kafka:
    image: apache/kafka:4.3.1
    restart: unless-stopped
    stop_grace_period: 1m
    ports: ["127.0.0.1:9092:9092"]
    environment:
      KAFKA_NODE_ID: 1
      KAFKA_PROCESS_ROLES: broker,controller
      KAFKA_LISTENERS: CONTAINERS://:19092,HOST://:9092,CONTROLLER://:9093
      KAFKA_ADVERTISED_LISTENERS: CONTAINERS://kafka:19092,HOST://127.0.0.1:9092
      KAFKA_LISTENER_SECURITY_PROTOCOL_MAP: CONTAINERS:PLAINTEXT,HOST:PLAINTEXT,CONTROLLER:PLAINTEXT
      KAFKA_INTER_BROKER_LISTENER_NAME: CONTAINERS
      KAFKA_CONTROLLER_LISTENER_NAMES: CONTROLLER
      KAFKA_CONTROLLER_QUORUM_VOTERS: 1@kafka:9093
      KAFKA_LOG_DIRS: /var/lib/kafka/data
      KAFKA_NUM_PARTITIONS: 4
      # The defaults of these three need three nodes.
      KAFKA_OFFSETS_TOPIC_REPLICATION_FACTOR: 1
      KAFKA_TRANSACTION_STATE_LOG_REPLICATION_FACTOR: 1
      KAFKA_TRANSACTION_STATE_LOG_MIN_ISR: 1
      KAFKA_GROUP_INITIAL_REBALANCE_DELAY_MS: 0
    volumes:
      - kafka:/var/lib/kafka/data
    healthcheck:
      test: [CMD, /opt/kafka/bin/kafka-broker-api-versions.sh, --bootstrap-server, "kafka:19092"]
      interval: 15s
      timeout: 15s
      retries: 8
      start_period: 30s

  # Before the workers: makes the topics, learns the intents, and starts new tasks on the image's version.
  deploy:
    <<: *pipeline
    command: [deploy, .]

  # Each of these can be scaled by itself, up to its topics' four partitions.
  core:
    <<: *worker
    command: [worker, ., --stage, "start,ledger,info_collection,human_review"]
  classify:
    <<: *worker
    command: [worker, ., --stage, intent_recognition]
  search:
    <<: *worker
    command: [worker, ., --stage, kb_search]
  draft:
    <<: *worker
    command: [worker, ., --stage, draft_generation]
  risk:
    <<: *worker
    command: [worker, ., --stage, risk_check]
  send:
    <<: *worker
    command: [worker, ., --stage, auto_send]

  # Any other command; `up` does not start it.
  cli:
    <<: *pipeline
    profiles: [cli]
    command: [status, .]

volumes:
  kafka:
  classifier:
  models:
