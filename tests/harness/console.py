"""`pipeline monitor` as a process, and a client that bears its token."""

import re

import httpx2

from tests.harness.site import eventually

TOKEN = "a-token-for-tests"


class Console(httpx2.Client):
    """`token=None` leaves the monitor to make one."""

    def __init__(self, site, port=0, token=TOKEN):
        site.env["PIPELINE_TOKEN"] = token or ""
        self.site, self.process = site, site.start("monitor", "--port", port)
        log = self.process.log
        eventually(lambda: "The console is at" in log.read_text() or self.process.poll() is not None)
        assert self.process.poll() is None, log.read_text()
        self.url, self.port = re.search(r"The console is at (\S+:(\d+))", log.read_text()).groups()
        token = token or re.search(r"Token: (\S+)", log.read_text())[1]
        super().__init__(base_url=self.url, headers={"Authorization": f"Bearer {token}"}, timeout=60, trust_env=False)

    def stranger(self, **headers):
        return httpx2.Client(base_url=self.url, headers=headers, timeout=60, trust_env=False)

    def review(self, task_id, but=None):
        """The task's open review, once the monitor has one that is not `but`."""

        def find():
            reviews = self.get("/api/reviews").json()["items"]
            return next((r for r in reviews if r["task_id"] == task_id and r["wait_id"] != but), None)

        return eventually(find)

    def submit(self, task_id, text="Where is my parcel?", **keys):
        assert self.post("/api/tickets", json={"id": task_id, "text": text, **keys}).status_code == 202

    def attended(self):
        eventually(lambda: "No worker" not in self.get("/tasks").text)
        return self
