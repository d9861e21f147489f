"""Workers under load, and the faults that can be let loose on them."""

import os
import random
import signal
import sys
import time
from collections import Counter

from pipeline.backends.kafka.group import SESSION_SECONDS
from tests.chaos import checker, world
from tests.chaos.talks import Talks, is_talk
from tests.harness.site import REPO, eventually

FAULTY = [sys.executable, "-m", "tests.chaos.faulty"]
PATIENCE = 240
_STOPPED = os.WSTOPPED | os.WNOHANG


class Trial:
    """Each fault is preceded by `batch` new tickets, and lands on a worker that has calls in flight."""

    def __init__(self, site, outside, seed, batch, cluster=None):
        self.site, self.outside, self.batch, self.cluster = site, outside, batch, cluster
        self.random = random.Random(seed)
        self.workers = {}
        self.task_ids = []
        self.refusals = 0
        self.talks = Talks(site)
        self.faults = Counter()
        self._reports, self._rested = Counter(), set()
        world.set_up(site, outside)
        site.cli("topics", "--create")

    def join(self):
        worker = self.site.worker(program=FAULTY, cwd=REPO)
        self.workers[worker.pid] = worker

    def load(self):
        """New tickets, with a few that come twice and one record that is no ticket."""
        new = [f"t{index}" for index in range(len(self.task_ids), len(self.task_ids) + self.batch)]
        self.task_ids += new
        again = self.random.sample(self.task_ids, self.batch // 50)
        self.site.produce([*(_ticket(task) for task in new + again), b"{torn"])
        self.refusals += 1
        if "SABOTAGE" not in self.site.env:  # which may leave a conversation without an end
            self.talks.begin(self.batch // 8)

    def inflict(self, fault):
        """`fault` is a method's name, with a point of tests.chaos.faulty after an @ if it takes one."""
        self._until(lambda: len(self.task_ids) - self._at_rest() <= self.batch)
        self.load()
        name, _, point = fault.partition("@")
        getattr(self, name)(*([point] if point else []))
        self.faults[fault] += 1

    def finish(self):
        """The checker's verdict, once every ticket is at rest and the workers have stopped of their own accord."""
        self._until(lambda: self._at_rest() == len(self.task_ids) and self.talks.over)
        self._until(lambda: not any(stage["backlog"] for stage in self.site.json("status")["stages"]))
        for worker in self.workers.values():
            worker.terminate()
        assert [worker.wait(PATIENCE) for worker in self.workers.values()] == [0] * len(self.workers)
        found = checker.violations(self.site, self.outside, self.task_ids, self.refusals)
        found.update(self.talks.violations())
        return found

    def kill(self, point=None):
        victim = self._strike(signal.SIGKILL, point, lambda worker: worker.poll() is not None)
        assert victim.returncode == -signal.SIGKILL
        self.join()

    def freeze(self, point=None):
        victim = self._strike(signal.SIGSTOP, point, lambda worker: os.waitid(os.P_PID, worker.pid, _STOPPED))
        time.sleep(SESSION_SECONDS + self.random.uniform(4, 9))
        victim.send_signal(signal.SIGCONT)
        self.workers[victim.pid] = victim

    def terminate(self):
        victim = self._strike(signal.SIGTERM, None, lambda worker: worker.poll() is not None)
        assert victim.returncode == 0
        self.join()

    def scale(self):
        """One more worker joins, and one leaves."""
        self._busy_worker()
        self.join()
        self.load()
        assert self._strike(signal.SIGTERM, None, lambda worker: worker.poll() is not None).returncode == 0

    def kill_broker(self):
        index = self.random.randrange(len(self.cluster.processes))
        self._busy_worker()
        self.cluster.processes[index].kill()
        time.sleep(self.random.uniform(1, 8))
        self.cluster.start_node(index)

    def freeze_broker(self):
        node = self.random.choice(self.cluster.processes)
        self._busy_worker()
        node.send_signal(signal.SIGSTOP)
        try:
            time.sleep(self.random.uniform(5, 25))
        finally:
            node.send_signal(signal.SIGCONT)

    def _strike(self, number, point, struck):
        victim = self.workers.pop(self._busy_worker())
        if point:
            (self.site.root / str(victim.pid)).write_text(f"{point} {number.name}")
        victim.send_signal(signal.SIGUSR1 if point else number)
        self._until(lambda: struck(victim) or (point and self._top_up()))
        return victim

    def _busy_worker(self):
        def busy():
            return [pid for pid in self.outside.busy_workers() if pid in self.workers]

        self._until(lambda: busy() or self._top_up())
        time.sleep(self.random.uniform(0, 0.3))
        return self.random.choice(self._until(lambda: busy() or self._top_up()))

    def _top_up(self):
        if len(self.outside.keys["draft"]) > 0.98 * len(self.task_ids) and self._at_rest() == len(self.task_ids):
            self.load()

    def _at_rest(self):
        for topic in ("results", "waiting"):
            new = self.site.read(topic, skip=self._reports[topic])
            self._reports[topic] += len(new)
            self._rested.update(report["task_id"] for report in new if not is_talk(report))
            self.talks.answer([report for report in new if is_talk(report)])
        return len(self._rested)

    def _until(self, look):
        def look_while_alive():
            for worker in self.workers.values():
                assert worker.poll() is None, f"a worker gave up:\n{worker.log.read_text()[-3000:]}"
            return look()

        return eventually(look_while_alive, PATIENCE)


def _ticket(task):
    number = int(task[1:])
    return {"id": task, "text": task, "customer_id": f"c{number // 3}", "priority": "low" if number % 10 else "high"}
