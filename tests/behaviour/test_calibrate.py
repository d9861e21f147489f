"""From `init --examples` to answers that are sent, by commands alone."""

from itertools import product
from xml.etree import ElementTree

from tests.support import chinese


def labelled(site, rows):
    return site.file_of({"text": text, "intent": intent} for text, intent in rows)


def test_a_new_workflow_sends_only_while_it_is_calibrated(site):
    answers = site.file_of([{"id": "a", "title": "登录", "text": "请重置密码。", "intent": "login"}])
    site.cli("init", "--examples", labelled(site, chinese.EXAMPLES), "--kb", answers)
    definition = site.folder / "workflow.yaml"
    before = definition.read_text()
    real = [(start + text, intent) for start, (text, intent) in product(("", "请问", "急"), chinese.QUESTIONS)]

    few = site.cli("calibrate", labelled(site, real[:12]), status=1).stdout
    assert "Too few cases to prove 97%" in few
    assert definition.read_text() == before

    result = site.json("calibrate", labelled(site, real), "--precision", 0.9)
    assert result["written"] == [str(definition), str(site.folder / "learnt.jsonl")]
    lost = set(before.splitlines()) - set(definition.read_text().splitlines())
    assert lost == {"    threshold: null"}
    assert "Promise" in "".join(ElementTree.parse(result["plot"]).getroot().itertext())

    cases = labelled(site, [real[0], chinese.EXAMPLES[0], ("明天会下雨吗", "out_of_scope")])
    assert "has learnt from 2 of the cases" in site.json("eval", cases)["notes"][0]

    results = site.run([{"text": text} for text in ("账号登录不了！", "今天天气怎么样", "密码忘记了，另外我要退款")])
    assert [result["reply"] for result in results] == ["请重置密码。", None, None]

    if not site.broker:  # where a changed folder runs only once it is deployed
        with (site.folder / "examples.csv").open("a") as examples:
            examples.write("进不去,login\n")
        assert "the examples changed after calibration" in site.cli("check").stderr
        summary = site.cli("run", site.file_of([{"text": "账号登录不了"}]), "--out", site.root / "held.jsonl").stdout
        assert f"pipeline calibrate {site.folder}" in summary
        assert len(site.read("replies")) == 1
