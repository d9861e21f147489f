"""The HTTP API, and who may use it."""

import re
import socket
from urllib.parse import quote

import pytest

from pipeline.console.serving import listen
from tests.console.desk import STEPS, WORKFLOW, open_desk, replies
from tests.harness.console import TOKEN, Console
from tests.harness.site import eventually

TRACEPARENT = f"00-{'ab' * 16}-{'cd' * 8}-01"
PAGES = ["/", "/reviews", "/tasks", "/task?id=t1&new=1", "/dead", "/docs"]


def story(console, task_id, status):
    path = f"/api/tasks/{quote(task_id, safe='').replace('.', '%2E')}"
    return eventually(lambda: (found := console.get(path).json()).get("status") == status and found)


def log_in(client, **form):
    return client.post("/login", data={"name": "Ann", "token": TOKEN, **form})


def test_only_health_and_the_login_page_are_open(console):
    paths = console.get("/openapi.json").json()["paths"]
    closed = [(method, path) for path, methods in paths.items() for method in methods if path != "/healthz"]
    closed += [("GET", path) for path in (*PAGES, "/openapi.json", "/static/console.js", "/swagger/swagger-ui.css")]
    assert {("post", "/api/signals"), ("get", "/metrics")} < set(closed)
    for wrong in ("", "Bearer", f"Bearer {TOKEN}x", f"Basic {TOKEN}", "Bearer é".encode()):
        with console.stranger(Authorization=wrong) as stranger:
            assert {stranger.request(method, path).status_code for method, path in closed} == {401}
    with console.stranger() as stranger:
        assert [stranger.get(path).status_code for path in ("/healthz", "/login")] == [200] * 2
        assert console.site.name not in stranger.get("/login").text
        assert {stranger.request(*asked, headers={"Accept": "text/html"}).status_code for asked in closed} == {401}
        link = {"Accept": "text/html", "Sec-Fetch-Mode": "navigate"}
        [opener] = {stranger.get(path, headers=link).text for path in (*PAGES, "/api/status", "/metrics")}
        assert console.site.name not in opener
        assert stranger.get("/login").headers["Content-Security-Policy"].startswith("default-src 'none'")


def test_a_login_is_its_key_and_ends_with_a_logout(console):
    with console.stranger() as browser:
        assert [log_in(browser, token="wrong").status_code, log_in(browser, name=" ").status_code] == [401, 422]
        welcome = log_in(browser)
        key = {"X-Pipeline-Key": re.search(r'data-login-key="(.+?)"', welcome.text)[1]}
        assert not browser.cookies
        assert all(browser.get(path, headers=key, follow_redirects=True).is_success for path in PAGES)

        console.submit("named")
        decision = {"task_id": "named", "kind": "resolve", "wait_id": console.review("named")["wait_id"], "by": "Bob"}
        for headers in (key | {"Origin": "http://127.0.0.1:1"}, key | {"Sec-Fetch-Site": "same-site"}):
            assert browser.post("/api/signals", json=decision, headers=headers).status_code == 403
        assert browser.post("/api/signals", json=decision, headers=key).json()["status"] == "applied"
        assert story(console, "named", "finished")["result"]["data"]["human_review"]["by"] == "Ann"

        assert browser.post("/logout", headers=key).status_code == 200
        assert browser.get("/", headers=key).status_code == 401


@pytest.mark.parametrize("onward", ["//example.com", "/\\example.com", "/\t/example.com", "javascript:alert(1)"])
def test_a_login_leads_only_to_the_console(console, onward):
    with console.stranger() as browser:
        assert '<a href="/">' in log_in(browser, next=onward).text


def test_tickets_are_taken_alone_or_as_a_list_with_their_traceparent(console):
    alone = console.post("/api/tickets", json={"text": "hi"}, headers={"traceparent": TRACEPARENT})
    assert alone.status_code == 202
    assert story(console, alone.json()["task_id"], "waiting")["events"][0]["traceparent"] == TRACEPARENT

    ids = ["a/b", "..", "line\nend\n", "50% ?#&", "订单", "a/"]
    assert console.post("/api/tickets", json=[{"id": id, "text": "odd"} for id in ids]).json()["task_ids"] == ids
    assert [story(console, id, "waiting")["task_id"] for id in ids] == ids
    eventually(lambda: {row["task_id"] for row in console.get("/api/tasks?q=odd").json()["items"]} == set(ids))


@pytest.mark.parametrize(
    ("path", "body", "said"),
    [
        ("tickets", b'[{"id": "half", "text": "hi"}, {"id": 2}]', 'ticket 2: the ticket has no "text". None was'),
        ("tickets", b"{", "not JSON"),
        ("tickets", b"\xff", "not JSON"),
        ("tickets", b"[" * 5000, "not JSON"),
        ("tickets", b'"hi"', "a ticket is a JSON object"),
        ("signals", b'{"task_id": "t", "kind": "approve", "txet": "x"}', 'takes no "txet"'),
        ("redrive", b'{"task": ["t"]}', 'takes no "task"'),
        ("redrive", b'{"tasks": []}', '"tasks" is wrong'),
        ("redrive", b'{"tasks": ["nobody"]}', "Nothing was redriven"),
        ("pause", b'{"stages": ["wirte"]}', 'Did you mean "write"'),
        ("rollback", b"", "no earlier version"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_wrong_body_is_explained_and_nothing_is_stored(console, path, body, said):
    before = len(console.site.read("events"))
    answer = console.post(f"/api/{path}", content=body)
    assert (answer.status_code, said in answer.json()["detail"]) == (422, True), answer.text
    assert not [event for event in console.site.read("events", before) if event["task_id"] == "half"]


@pytest.mark.parametrize("path", ["/api/tasks?limit=501", "/dead?stopped=-1", f"/tasks?offset={2**70}", "/?hours=nan"])
def test_a_wrong_query_is_explained(console, path):
    assert console.get(path).status_code == console.get(path, headers={"Accept": "text/html"}).status_code == 422


@pytest.mark.parametrize("path", ["/api/tickets", "/api/signals", "/api/pause", "/login"])
@pytest.mark.parametrize("sent", [b"Content-Length: 8000001\r\n\r\n", b"Transfer-Encoding: chunked\r\n\r\nFFFFFF\r\n"])
def test_a_body_past_its_limit_is_refused_before_its_end(console, path, sent):
    with socket.create_connection(("127.0.0.1", int(console.port))) as connection:
        connection.sendall(f"POST {path} HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer {TOKEN}\r\n".encode() + sent)
        if b"chunked" in sent:
            connection.sendall(b" " * 8_000_001)
        assert connection.recv(12) == b"HTTP/1.1 413"


def test_a_signal_is_applied_or_refused_and_names_its_sender(console):
    console.submit("t1")
    approval = {"task_id": "t1", "kind": "approve", "wait_id": console.review("t1")["wait_id"]}
    assert [console.post("/api/signals", json=approval).status_code for _ in range(2)] == [200, 409]
    assert story(console, "t1", "finished")["result"]["data"]["human_review"]["by"] == "api"
    assert replies(console.site, "t1") == ["On its way."]
    [dead] = eventually(lambda: console.get("/api/dead").json()["items"])
    assert "approve by api" in dead["reason"]


def test_a_paused_stage_shows_its_backlog_everywhere(console):
    assert console.post("/api/pause", json={"stages": ["write"]}).json() == {"paused": ["write"]}

    def queued():
        console.submit(f"held-{len(console.site.read('events'))}")  # the worker hears of the pause a moment later
        return re.search(r'class="warn">\d+ queued', console.get("/").text)

    eventually(queued)
    assert "Paused: write." in console.get("/tasks").text
    [write] = [stage for stage in console.get("/api/status").json()["stages"] if stage["stage"] == "write"]
    assert write["paused"] and write["backlog"]
    assert re.search(r'backlog\{.*stage="write".*\} [1-9]', console.get("/metrics").text)
    assert console.post("/api/resume").json() == {"paused": []}


def test_the_overview_compares_a_canary_and_tells_of_its_rollback(embedded):
    console = open_desk(embedded)
    embedded.define(WORKFLOW.replace("unsure: human_review", "unsure: send"), steps=STEPS)
    embedded.cli("deploy", "--canary", 50)
    console.post("/api/tickets", json=[{"id": number, "text": "hi"} for number in range(20)])
    eventually(lambda: console.get("/api/indicators").json()["overall"]["settled"] == 20)
    compared = console.get("/api/indicators").json()["canary"]
    assert (compared["stable"]["handoff"]["value"], compared["canary"]["handoff"]["value"]) == (1, 0)
    high = f"{100 * compared['canary']['handoff']['high']:.1f}".removesuffix(".0")
    assert f"<b>0%</b> <small>0% to {high}%</small>" in console.get("/").text

    canary = compared["canary"]["version"]
    assert console.post("/api/rollback", json={"reason": "<too bold>"}).json()["withdrawn"] == canary
    page = console.get("/").text
    assert f"Version {canary} was taken back" in page and "Rolled back by api: &lt;too bold&gt;." in page


def test_before_any_worker_it_makes_a_token_shows_empty_pages_and_stores_tickets(site):
    site.define(WORKFLOW, steps=STEPS)
    console = Console(site, token=None)
    assert console.url.startswith("http://127.0.0.1:")
    for path in PAGES[:-1]:
        assert "No worker is running." in console.get(path).text
    assert console.get("/api/tasks/t1").status_code == 404
    console.submit("t1")
    assert console.post("/api/signals", json={"task_id": "t1", "kind": "cancel"}).status_code == 202
    assert [ticket["id"] for ticket in site.wait_for(1, "tickets")] == ["t1"]


def test_a_port_that_is_taken_is_explained(console):
    assert "Give another --host or --port" in console.site.cli("monitor", "--port", console.port, status=2).stderr


def test_an_empty_host_means_loopback_and_not_every_address():
    with listen("", 0) as listener:
        assert listener.getsockname()[0] == "127.0.0.1"
