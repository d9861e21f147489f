from hypothesis import given, settings
from hypothesis import strategies as st

from pipeline.runtime.inbox import Message
from pipeline.runtime.watermark import Watermark


@settings(derandomize=True, database=None, deadline=None)
@given(st.lists(st.tuples(st.sampled_from(["high", "normal"]), st.integers(1, 4))), st.randoms())
def test_the_checkpoint_is_the_oldest_unfinished_offset_in_any_order_of_finishing(arrivals, random):
    watermark, newest, unfinished = Watermark(), {}, []
    while arrivals or unfinished:
        if arrivals and (not unfinished or random.random() < 0.6):
            lane, gap = arrivals.pop()
            newest[lane] = newest.get(lane, -1) + gap
            unfinished.append(Message(lane, 0, newest[lane], None, None, 0))
            watermark.take(unfinished[-1])
        else:
            watermark.finish(unfinished.pop(random.randrange(len(unfinished))))
        assert watermark.checkpoint() == {
            lane: min((message.offset for message in unfinished if message.topic == lane), default=offset + 1)
            for lane, offset in newest.items()
        }
