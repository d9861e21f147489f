FROM python:3.11-slim AS build
WORKDIR /src
COPY pyproject.toml constraints.txt README.md ./
COPY pipeline pipeline
COPY workflows workflows
RUN python -m venv /opt/venv && /opt/venv/bin/pip install --no-cache-dir --constraint constraints.txt .

FROM python:3.11-slim
COPY --from=build /opt/venv /opt/venv
RUN useradd --uid 10001 --create-home pipeline
ARG WORKFLOW=workflows/customer_service
COPY --chown=pipeline $WORKFLOW /workflow
# A new volume takes its owner from the folder that it is mounted on.
RUN install --directory --owner pipeline --mode 700 /workflow/.pipeline /models /store
# /workflow/.pipeline keeps the classifier and /models the language model; all containers may share those two.
ENV PATH=/opt/venv/bin:$PATH HF_HOME=/models PIPELINE_STORE=/store PYTHONUNBUFFERED=1
USER 10001
WORKDIR /workflow
ENTRYPOINT ["pipeline"]
CMD ["worker", "."]
