"""A stage of 100 slots against servers of several tempers, in rounds of calls."""

import random

from pipeline.traffic.window import Window


class Rounds:
    def __init__(self):
        self.window, self.now = Window(), 0

    def play(self, rounds, latency=lambda calls: 1, capacity=100):
        """The calls in each round."""
        sizes = []
        for _ in range(rounds):
            calls, started = int(min(self.window.size, 100)), self.now + 0.001
            latencies = [latency(calls) for _ in range(min(calls, capacity))]
            self.now = started + max(latencies)
            for _ in range(calls - capacity):
                self.window.refused(started, started + 0.0001, calls)
            for seconds in latencies:
                self.window.answered(started, started + seconds, calls)
            sizes.append(calls)
        return sizes


def test_it_backs_off_to_what_the_server_takes_and_recovers():
    rounds = Rounds()
    settled = rounds.play(100, capacity=10)[10:]
    assert sum(calls > 10 for calls in settled) < len(settled) / 5
    assert sum(settled) / len(settled) > 7
    assert rounds.play(20)[-1] == 100


def test_it_backs_off_while_latency_rises_with_the_load_and_recovers():
    rounds = Rounds()
    rounds.play(10)
    assert max(rounds.play(40, latency=lambda calls: max(1, calls / 10))[20:]) < 60
    assert rounds.play(20)[-1] == 100


def test_a_server_that_has_become_slower_at_any_load_gets_its_calls_back():
    rounds = Rounds()
    rounds.play(10)
    assert rounds.play(60, latency=lambda calls: 5)[-1] == 100


def test_answers_of_very_different_lengths_are_no_slowdown():
    dice = random.Random(1)
    assert min(Rounds().play(200, latency=lambda calls: dice.lognormvariate(0.5, 0.7))) >= 90
