"""docker-compose.yml, the Dockerfile and the Kubernetes example. No container runs here."""

import json
import re
import time
from importlib.metadata import distribution
from urllib.parse import urlsplit
from urllib.request import Request, urlopen

import pytest
from jsonschema import validate
from prometheus_client.parser import text_string_to_metric_families
from ruamel.yaml import YAML

from pipeline.cli import command
from pipeline.client.working import check
from pipeline.records.topics import BUILT_IN_STAGES
from tests.harness import stranger
from tests.harness.compose import COMPOSE, DOCKERFILE, SERVICES, Stack, instruction, interpolated
from tests.harness.site import REPO, eventually

OURS = {name: service for name, service in SERVICES.items() if "build" in service}
WORKERS = [name for name, service in OURS.items() if service["command"][0] == "worker"]
OBJECTS = YAML(typ="safe").load(REPO / "examples/kubernetes.yaml")["items"]
PODS = {o["metadata"]["name"]: o["spec"]["template"]["spec"] for o in OBJECTS if o["kind"] == "Deployment"}
[SCALER] = (o["spec"] for o in OBJECTS if o["kind"] == "ScaledObject")
TOKEN = "token-of-the-test"


def parsed(name, *arguments):
    return command.commands[name].make_context(name, list(arguments)).params


def test_the_file_fits_the_compose_specification():
    schema = distribution("check-jsonschema").locate_file("check_jsonschema/builtin_schemas/vendor/compose-spec.json")
    validate(COMPOSE, json.loads(schema.read_bytes()))


@pytest.mark.parametrize(
    "lines",
    [[service["command"] for service in OURS.values()], [pod["containers"][0]["args"] for pod in PODS.values()]],
    ids=["compose", "kubernetes"],
)
def test_each_stage_has_exactly_one_kind_of_worker(lines):
    workflow, _ = check(REPO / "workflows/customer_service")
    stages = [stage for line in lines for stage in parsed(*line).get("stages", ())]
    assert sorted(stages) == sorted([*BUILT_IN_STAGES, *workflow.stages])


def test_ports_are_on_loopback_and_nothing_keeps_a_worker_from_being_scaled():
    assert {port.rsplit(":", 2)[0] for service in SERVICES.values() for port in service.get("ports", ())} == {
        "127.0.0.1"
    }
    assert not any(SERVICES[name].keys() & {"container_name", "ports"} for name in WORKERS)


def test_there_is_no_default_secret():
    with pytest.raises(KeyError):
        interpolated(SERVICES["monitor"]["environment"]["PIPELINE_TOKEN"], {})
    given = {key for service in OURS.values() for key, value in service["environment"].items() if value is not None}
    assert given == {"PIPELINE_BROKER", "PIPELINE_TOKEN"}


def test_the_image_is_not_root_and_owns_what_is_mounted():
    [owned] = re.findall(r"install --directory --owner pipeline --mode 700 (.*)", DOCKERFILE)
    assert {mount.split(":")[1] for service in OURS.values() for mount in service["volumes"]} <= set(owned.split())
    assert [instruction("USER")] == re.findall(r"useradd --uid (\d+)", DOCKERFILE) != ["0"]
    assert not any("user" in service for service in SERVICES.values())


def test_a_pods_probes_ask_the_port_that_it_listens_on():
    for pod in PODS.values():
        [container] = pod["containers"]
        options, [port] = parsed(*container["args"]), container["ports"]
        assert port["containerPort"] == (options.get("metrics_port") or options["port"])
        assert (options.get("metrics_host") or options["host"]) == "0.0.0.0"
        assert container["startupProbe"]["httpGet"] == {"path": "/healthz", "port": port["name"]}


def polled(look):
    """Each look is a process or a scrape, which would slow down what it waits for."""
    eventually(lambda: look() or time.sleep(0.5), seconds=180)


def scaled_on(monitor):
    """What KEDA would read."""
    trigger = SCALER["triggers"][0]["metadata"]
    name, label, value = re.fullmatch(r'(\w+)\{(\w+)="(\w+)"\}', trigger["valueLocation"]).groups()
    assert [value] == parsed(*PODS[SCALER["scaleTargetRef"]["name"]]["containers"][0]["args"])["stages"]
    url = f"http://127.0.0.1:{monitor.port}{urlsplit(trigger['url']).path}"
    with urlopen(Request(url, headers={"Authorization": f"Bearer {TOKEN}"})) as answer:
        samples = [s for family in text_string_to_metric_families(answer.read().decode()) for s in family.samples]
    [found] = (sample.value for sample in samples if sample.name == name and sample.labels[label] == value)
    return found


def test_its_commands_and_settings_answer_the_sample_tickets(tmp_path):
    with Stack(tmp_path, {"PIPELINE_TOKEN": TOKEN}) as stack:
        stack.start_kafka()
        stack.run("deploy")
        running = [stack.start(name) for name in ("monitor", *WORKERS) if name != "draft"]
        submitted = json.loads(stack.run("cli", "submit", ".", "tickets.csv", "--json"))["tickets"]
        assert submitted
        polled(running[0].is_healthy)
        polled(lambda: scaled_on(running[0]) > 0)
        running += [stack.start("draft"), stack.start("draft")]  # --scale draft=2

        # From the host, through the published port.
        tails = [stranger.Tail(stack.broker, f"customer_service.{topic}") for topic in ("results", "waiting")]
        reports = []
        for tail in tails:
            stack.callback(tail.close)

        def all_have_come():
            reports.extend(json.loads(message.value()) for tail in tails for message in tail.more())
            return len(reports) >= submitted

        polled(all_have_come)
        assert len({report["task_id"] for report in reports}) == len(reports) == submitted
        assert {report["status"] for report in reports} == {"finished", "waiting"}
        polled(lambda: scaled_on(running[0]) == 0)
        for container in running:
            polled(container.is_healthy)
        for container in running:
            container.terminate()
        assert {container.wait() for container in running} == {0}
        assert TOKEN not in running[0].out.read_text()
