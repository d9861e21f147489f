"""docker-compose.yml against the commands and the sample workflow. No container runs here."""

import re

import pytest
from ruamel.yaml import YAML

from pipeline.cli import command
from pipeline.client.working import check
from pipeline.records.topics import BUILT_IN_STAGES
from tests.harness.site import REPO

SERVICES = YAML(typ="safe").load(REPO / "docker-compose.yml")["services"]
OURS = {name: service for name, service in SERVICES.items() if "build" in service}
DOCKERFILE = (REPO / "Dockerfile").read_text()


def parsed(service):
    name, *arguments = service["command"]
    return command.commands[name].make_context(name, arguments).params


@pytest.mark.parametrize("name", OURS)
def test_each_command_parses_and_names_the_images_folder(name):
    assert str(parsed(OURS[name])["folder"]) == "."


def test_each_stage_has_exactly_one_service():
    workflow, _ = check(REPO / "workflows/customer_service")
    workers = [parsed(service) for service in OURS.values() if service["command"][0] == "worker"]
    stages = [stage for worker in workers for names in worker["stages"] for stage in names.split(",")]
    assert sorted(stages) == sorted([*BUILT_IN_STAGES, *workflow.stages])


def test_workers_use_an_address_that_the_broker_advertises():
    advertised = re.findall(r"://([^,]+)", SERVICES["kafka"]["environment"]["KAFKA_ADVERTISED_LISTENERS"])
    assert {service["environment"]["PIPELINE_BROKER"] for service in OURS.values()} <= set(advertised)


def test_ports_are_on_loopback_and_nothing_keeps_a_worker_from_being_scaled():
    assert [port for service in SERVICES.values() for port in service.get("ports", ())] == ["127.0.0.1:9092:9092"]
    assert not any("container_name" in service for service in OURS.values())


def test_the_image_is_not_root_and_owns_what_is_mounted():
    [owned] = re.findall(r"install --directory --owner pipeline --mode 700 (.*)", DOCKERFILE)
    assert {mount.split(":")[1] for service in OURS.values() for mount in service["volumes"]} <= set(owned.split())
    assert re.findall(r"(?m)^USER (.*)", DOCKERFILE) == re.findall(r"useradd --uid (\d+)", DOCKERFILE) != ["0"]
