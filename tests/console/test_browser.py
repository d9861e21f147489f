"""The console in headless Chromium."""

import json
import re
from urllib.parse import urlencode

from aiohttp import web
from playwright.sync_api import expect

from tests.console.desk import log_in, open_desk, records, replies
from tests.harness.console import Console
from tests.harness.loopback import LoopbackServer
from tests.harness.site import eventually

MARKUP = """</textarea></title></text>"'><img class=planted src=x><script>planted = 1</script>{{ 7 * 7 }}"""


def test_a_ticket_is_submitted_edited_approved_sent_once_and_traced_from_the_keyboard(site, visit):
    console = open_desk(site)
    page = visit(console)
    keys = page.keyboard

    with page.expect_navigation():
        keys.type("gt")
    keys.press("n")
    keys.type("Where is my kettle?")
    with page.expect_navigation():
        page.get_by_role("button", name="Submit").press("Enter")
    expect(page.get_by_role("link", name="Review e")).to_be_visible()
    task_id = page.locator("h1.text").inner_text()

    page.wait_for_load_state()
    with page.expect_navigation():
        keys.press("e")
    expect(page.locator("main")).to_contain_text("Why it is here: unsure at write: it is new")
    expect(page.locator("main .well")).to_have_text("Where is my kettle?")
    keys.press("e")
    keys.press("Control+End")
    keys.type(" It comes on Friday.")
    keys.press("Escape")
    keys.press("i")
    keys.type("delivery")
    keys.press("Control+Enter")
    keys.press("Control+Enter")
    expect(page.get_by_text(f"Approved {task_id}.")).to_be_visible()
    expect(page.get_by_text("Nothing to review")).to_be_visible()

    [result] = eventually(lambda: records(site, "results", task_id))
    assert replies(site, task_id) == [result["reply"]] == ["On its way. It comes on Friday."]
    assert result["data"]["human_review"] == {"decision": "approve", "by": "Ann", "edited": True, "intent": "delivery"}
    assert records(site, "dead", task_id) == []

    with page.expect_navigation():
        keys.press("/")
    expect(page.get_by_role("searchbox")).to_be_focused()
    keys.type("kett")
    with page.expect_navigation():
        keys.press("Enter")
    keys.press("j")
    keys.press("Enter")
    expect(page.locator("#timeline > li")).to_contain_text(
        ["Ticket admitted", "write unsure", "waiting", "Ann approve", "called send_reply", "send success → finished"]
    )
    expect(page.locator("#heading")).to_contain_text("finished")
    assert len(replies(site, task_id)) == 1


def test_an_approval_of_a_draft_that_has_been_overtaken_is_refused_and_the_edit_is_kept(console, visit):
    console.submit("late")
    first = console.review("late")
    page = visit(console, "/reviews?id=late")
    reply = page.get_by_label("Reply")
    reply.fill("My careful answer")

    console.post("/api/signals", json={"task_id": "late", "kind": "reply", "text": "It has come, but broken."})
    console.review("late", but=first["wait_id"])
    expect(page.get_by_text("This ticket has changed since you opened it.")).to_be_visible()
    expect(reply).to_be_focused()
    page.keyboard.press("Control+Enter")
    expect(page.locator("#refusal")).to_contain_text("another wait than the open one")
    expect(reply).to_have_value("My careful answer")
    assert replies(console.site, "late") == []

    with page.expect_navigation():
        page.get_by_role("link", name="Read it again").click()
    expect(page.locator("main .well")).to_have_text(["Where is my parcel?", "It has come, but broken."])
    expect(reply).to_have_value("My careful answer")

    console.post("/api/signals", json={"task_id": "late", "kind": "resolve"})
    expect(page.get_by_text("This review is over.")).to_be_visible()
    page.reload()
    expect(page.get_by_label("Your edit, which was not sent")).to_have_value("My careful answer")


def test_a_draft_below_the_screen_is_shown_before_a_key_approves_it(console, visit):
    console.submit("long", "A line\n" * 100)
    console.review("long")
    page = visit(console, "/reviews?id=long")
    page.set_viewport_size({"width": 1280, "height": 500})
    page.keyboard.press("Control+Enter")
    expect(page.get_by_label("Reply")).to_be_in_viewport()
    page.keyboard.type("Seen. ")
    page.keyboard.press("Control+Enter")
    assert eventually(lambda: replies(console.site, "long")) == ["Seen. On its way."]


def test_rejecting_asks_first_and_leads_to_the_next_review(console, visit):
    for task_id in ("one", "two"):
        console.submit(task_id, priority="urgent", subject=f"Subject {task_id}")
        console.review(task_id)
    page = visit(console, "/reviews")
    for key, subject in (("j", "Subject two"), ("k", "Subject one")):
        with page.expect_navigation():
            page.keyboard.press(key)
        expect(page.locator("main h1").first).to_have_text(subject)
    page.keyboard.press("r")
    page.keyboard.press("Escape")
    page.keyboard.press("x")
    page.keyboard.type("spam")
    page.keyboard.press("Enter")
    expect(page.locator("main h1").first).to_have_text("Subject two")
    [result] = eventually(lambda: records(console.site, "results", "one"))
    assert (result["status"], result["error"]) == ("failed", "reject at human_review: by Ann: spam")


def test_what_users_wrote_stays_text_on_every_page_and_fits_a_narrow_window(console, visit):
    task_id, draft = f"../a b\r\n?#{MARKUP}", f"\n{MARKUP}\r\n"
    keys = {"subject": MARKUP, "customer_id": MARKUP, "why": MARKUP, "draft": draft, MARKUP: "x" * 300}
    console.submit(task_id, MARKUP, **keys)
    console.review(task_id)
    console.post("/api/signals", json={"task_id": task_id, "kind": "approve", "wait_id": MARKUP, "by": MARKUP})
    eventually(lambda: console.get("/api/dead").json()["items"])

    page, query = visit(console), urlencode({"id": task_id})
    page.set_viewport_size({"width": 360, "height": 640})
    searches = f"/tasks?{urlencode({'q': MARKUP})}", f"/?{urlencode({'version': MARKUP})}"
    for path in ("/tasks", *searches, "/dead", f"/task?{query}", f"/reviews?{query}"):
        page.goto(console.url + path)
        expect(page.locator("main")).to_contain_text(MARKUP)
        assert page.locator(".planted").count() == 0, path
        assert page.evaluate("document.documentElement.scrollWidth") <= 360, path

    page.get_by_role("button", name="Approve and send").click()
    assert eventually(lambda: replies(console.site, task_id)) == [draft]


def test_live_refresh_adds_to_a_timeline_and_leaves_what_is_being_read(console, visit, tmp_path):
    console.submit("closed", needs=str(tmp_path / "open"))
    page = visit(console, "/dead")
    page.get_by_role("link", name="closed", exact=True).click()
    page.get_by_text("The whole ticket").click()
    (tmp_path / "open").touch()
    page.get_by_role("button", name="Redrive").click()
    expect(page.locator("#timeline > li")).to_contain_text(["write failure", "Redriven", "waiting"])
    expect(page.locator("#timeline details[open]")).to_contain_text("needs")


def test_a_page_on_another_port_cannot_decide(console, visit):
    console.submit("target")
    wait_id = console.review("target")["wait_id"]
    field = f'{{"task_id": "target", "kind": "approve", "wait_id": "{wait_id}", "text": "'
    form = f"""<form method=post enctype=text/plain action={console.url}/api/signals>
        <input name='{field}' value='"}}'><button>Go</button></form>"""

    async def other(request):
        return web.Response(text=form, content_type="text/html")

    page = visit(console)
    with LoopbackServer(other) as server:
        page.goto(server.url)
        with page.expect_response("**/api/signals") as answer:
            page.get_by_role("button").click()
    assert answer.value.status == 403
    assert console.review("target")["wait_id"] == wait_id


def test_nothing_that_a_browser_gives_another_port_opens_the_console(console, visit):
    console.submit("private", "My secret parcel")
    console.review("private")
    paths, heard = ["/", "/task?id=private", "/api/tasks/private"], []

    async def other(request):
        heard.append({name: value for name, value in request.headers.items() if name != "Host"})
        return web.Response(text=f"<a href={console.url}/task?id=private>Ticket</a>", content_type="text/html")

    page = visit(console, "/task?id=private")
    with LoopbackServer(other) as server:
        for path in paths:
            page.goto(server.url + path)
        assert page.evaluate("[document.cookie, localStorage.length, sessionStorage.length]") == ["", 0, 0]
        page.get_by_role("link").click()
        expect(page.locator("main")).to_contain_text("My secret parcel")

    assert len(heard) >= len(paths)
    for headers in heard:
        with console.stranger(**headers) as thief:
            assert "secret" not in "".join(thief.get(path, follow_redirects=True).text for path in paths)
            assert thief.get("/api/tasks/private").status_code == 401


def test_a_login_holds_for_reloads_history_and_new_tabs_until_its_logout(console, visit):
    console.submit("kept", MARKUP + "\nA line" * 100)
    console.review("kept")
    page = visit(console, "/task?id=kept")
    page.set_viewport_size({"width": 800, "height": 300})
    page.evaluate("scrollTo(0, 150)")
    page.reload()
    page.wait_for_function("() => scrollY === 150")
    page.get_by_role("link", name="Reviews").click()
    expect(page).to_have_url(re.compile(r"/reviews\?id="))
    page.go_back()
    expect(page).to_have_title(re.compile("kept"))

    tab = page.context.new_page()
    tab.goto(f"{console.url}/api/tasks/kept")
    assert json.loads(tab.locator("body").inner_text())["task_id"] == "kept"
    assert tab.locator(".planted").count() == 0

    page.get_by_role("button", name="Log out").click()
    expect(page.get_by_label("Token")).to_be_visible()
    page.go_back()
    expect(page).to_have_url(re.compile(r"/login\?next=%2Ftask"))
    tab.reload()
    expect(tab.locator("body")).to_contain_text("this needs the token")


def test_the_api_docs_work_offline(console, visit):
    expect(visit(console, "/docs").get_by_text("/api/signals", exact=True)).to_be_visible()


def test_an_edit_outlives_the_monitor_and_a_decision_waits_for_a_worker(embedded, visit):
    console = open_desk(embedded, worker=False)
    embedded.run([{"id": "t1", "text": "hi"}])
    console.review("t1")
    page = visit(console, "/reviews")
    expect(page.get_by_text("No worker is running.")).to_be_visible()
    page.get_by_label("Reply").fill("Hello again")

    console.process.terminate()
    assert console.process.wait() == 0
    page.keyboard.press("Control+Enter")
    expect(page.locator("#refusal")).to_contain_text("The monitor did not answer")
    Console(embedded, console.port)
    page.reload()
    log_in(page)
    expect(page.get_by_label("Reply")).to_have_value("Hello again")

    page.keyboard.press("Control+Enter")
    expect(page.get_by_text("Ann has chosen to approve this.")).to_be_visible()
    embedded.start("worker")
    assert eventually(lambda: replies(embedded, "t1")) == ["Hello again"]
