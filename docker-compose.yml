# One Kafka node, the workers and the monitor. docs/deploying.md explains it.
#
#   echo "PIPELINE_TOKEN=$(openssl rand -hex 24)" >> .env
#   docker compose up --build --detach --scale draft=3
#   docker compose run --rm cli submit . tickets.csv
#   docker compose run --rm cli results .
name: agent-pipeline

x-pipeline: &pipeline
  build:
    context: .
    args:
      WORKFLOW: ${WORKFLOW:-workflows/customer_service}
  init: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  environment: &environment
    PIPELINE_BROKER: kafka:19092
    # Taken from your shell or .env. Without PIPELINE_MODEL, only approved answers are sent.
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
  healthcheck: &health
    test: [CMD, python, -c, &fetch "import sys, urllib.request as r; r.urlopen(sys.argv[1])", "http://127.0.0.1:9100/healthz"]
    interval: 15s
    timeout: 10s
    retries: 4
    start_period: 5m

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
      KAFKA_OFFSETS_TOPIC_NUM_PARTITIONS: 4
      KAFKA_TRANSACTION_STATE_LOG_NUM_PARTITIONS: 4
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
    command: [worker, ., --stage, "start,ledger,info_collection,human_review", --metrics-port=9100, --metrics-host=0.0.0.0]
  classify:
    <<: *worker
    command: [worker, ., --stage, intent_recognition, --metrics-port=9100, --metrics-host=0.0.0.0]
  search:
    <<: *worker
    command: [worker, ., --stage, kb_search, --metrics-port=9100, --metrics-host=0.0.0.0]
  draft:
    <<: *worker
    command: [worker, ., --stage, draft_generation, --metrics-port=9100, --metrics-host=0.0.0.0]
  risk:
    <<: *worker
    command: [worker, ., --stage, risk_check, --metrics-port=9100, --metrics-host=0.0.0.0]
  send:
    <<: *worker
    command: [worker, ., --stage, auto_send, --metrics-port=9100, --metrics-host=0.0.0.0]

  monitor:
    <<: *pipeline
    restart: unless-stopped
    command: [monitor, ., --host=0.0.0.0, --port=8080]
    ports: ["127.0.0.1:8080:8080"]
    environment:
      <<: *environment
      PIPELINE_TOKEN: ${PIPELINE_TOKEN:?the console needs a token. Put a long random one in .env}
    volumes:
      - classifier:/workflow/.pipeline
      - models:/models
      - journal:/store
    healthcheck:
      <<: *health
      test: [CMD, python, -c, *fetch, "http://127.0.0.1:8080/healthz"]

  # Any other command; `up` does not start it.
  cli:
    <<: *pipeline
    profiles: [cli]
    command: [status, .]

volumes:
  kafka:
  classifier:
  models:
  journal:
