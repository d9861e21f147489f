import os
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from pipeline.errors import InputError
from pipeline.records.knowledge import Example
from pipeline.support import classifier as module
from pipeline.support import learning
from pipeline.support.classifier import Classifier
from pipeline.support.learning import learn

TEXTS = ["I'd like my money back", "my parcel is late", "the jug is cracked", "what about that", "我要退款"]
CHINESE = {
    "refund": "我要退款 怎么申请退货 东西不想要了，能退钱吗 请把钱退给我 退款多久能到账 不满意，申请全额退款",
    "delivery": "我的快递到哪了 包裹还没收到 什么时候发货 帮我查一下物流 快递单号是多少 物流信息一直不更新",
    "login": "我忘记密码了 登录不上去 怎么重置密码 账号被锁定了 无法登录我的账户 提示密码错误",
}


@pytest.fixture(scope="module")
def chinese():
    return learn([Example(text, intent) for intent, texts in CHINESE.items() for text in texts.split()])


def python(code, *arguments, **environment):
    command = [sys.executable, "-c", f"from pipeline.support.classifier import *\nimport os, sys\n{code}", *arguments]
    return subprocess.run(command, env=os.environ | environment, capture_output=True, text=True, check=False)


@pytest.mark.parametrize(
    ("text", "intent"),
    [
        ("Please reimburse me, I am sending it back", "refund"),
        ("cant sign in, forgot my pasword", "account_access"),
        ("ＣＡＮＣＥＬ ＭＹ ＯＲＤＥＲ", "cancel_order"),
        ("Any job openings? Here is my CV", "out_of_scope"),
    ],
)
def test_a_new_phrasing_gets_its_intent(classifier, text, intent):
    prediction = classifier.predict(text)
    assert prediction.intent == intent
    assert 0.6 <= prediction.confidence <= 1


@pytest.mark.parametrize(
    "text", ["", " \n", "???", "🙂", "\ud83d", "xqzt vbnm plok", "Who painted the Mona Lisa?", "你好"]
)
def test_text_that_resembles_no_example_is_unsure(classifier, text):
    assert classifier.predict(text).confidence < 0.4


@pytest.mark.parametrize(
    ("text", "intent"), [("麻烦帮我申请退款", "refund"), ("快递怎么还没收到", "delivery"), ("密码忘记了", "login")]
)
def test_chinese_gets_its_intent(chinese, text, intent):
    prediction = chinese.predict(text)
    assert prediction.intent == intent
    assert prediction.confidence >= 0.6


def test_off_topic_chinese_is_unsure(chinese):
    assert chinese.predict("明天的足球比赛几点开始").confidence < 0.3


def test_a_text_too_long_to_read_is_unsure(classifier):
    assert classifier.predict("".join(f"I forgot password {n}. " for n in range(12_000))).confidence == 0


def test_threads_get_the_results_of_texts_taken_alone(classifier):
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(classifier.predict, TEXTS * 20)) == [classifier.predict(text) for text in TEXTS] * 20


def test_the_order_of_examples_and_repeats_change_nothing(classifier, examples):
    other = learn([*reversed(examples), *examples[:30]])
    assert [other.predict(text) for text in TEXTS] == [classifier.predict(text) for text in TEXTS]


def test_another_process_learns_the_same_weights(classifier, shop, tmp_path):
    classifier.save(tmp_path / "ours")
    code = """from pipeline.intake.examples import read_examples
from pipeline.support.learning import learn
learn(read_examples(Path(sys.argv[1]))).save(Path(sys.argv[2]))"""
    python(code, shop / "examples.csv", tmp_path / "theirs", PYTHONHASHSEED="7").check_returncode()
    with np.load(tmp_path / "ours") as ours, np.load(tmp_path / "theirs") as theirs:
        np.testing.assert_equal(dict(ours), dict(theirs))


def test_progress_rises_to_the_total(examples):
    calls = []
    learn(examples[:60], progress=lambda done, total: calls.append((done, total)))
    assert calls == [(0, 60), (50, 60), (60, 60)]


def test_past_the_limit_a_small_intent_keeps_its_examples(examples, monkeypatch):
    monkeypatch.setattr(learning, "MOST_EXAMPLES", 6)
    rare = [Example("Are you open on Sunday?", "hours"), Example("When do you close?", "hours")]
    totals = set()
    learned = learn([*(Example(text, "other") for text, _ in examples), *rare], progress=lambda _, n: totals.add(n))
    assert totals == {6}
    assert [learned.predict(text).intent for text, _ in rare] == ["hours", "hours"]


@pytest.mark.parametrize(
    "few",
    [
        [],
        [Example("refund me", "refund"), Example("money back", "refund")],
        [Example("refund me", "refund"), Example("where is it", "delivery")] * 5,
    ],
)
def test_too_few_intents_or_examples_are_refused(few):
    with pytest.raises(InputError, match="at least 2 intents with 2 different examples"):
        learn(few)


def test_a_saved_classifier_is_one_file_that_predicts_alike(classifier, tmp_path):
    path = tmp_path / "cache" / "intents.model"
    classifier.save(path)
    loaded = Classifier.load(path)
    assert list(path.parent.iterdir()) == [path]
    assert loaded.intents == classifier.intents
    assert [loaded.predict(text) for text in TEXTS] == [classifier.predict(text) for text in TEXTS]


def test_a_failed_save_leaves_the_old_file(classifier, chinese, tmp_path, monkeypatch):
    def full_disk(_):
        raise OSError("no space left")

    chinese.save(path := tmp_path / "model")
    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(OSError, match="no space"):
        classifier.save(path)
    assert list(tmp_path.iterdir()) == [path]
    assert Classifier.load(path).intents == ("delivery", "login", "refund")


@pytest.mark.parametrize("size", [0, 5000])
def test_a_file_cut_short_is_refused_with_the_fix(chinese, tmp_path, size):
    chinese.save(path := tmp_path / "model")
    os.truncate(path, size)
    with pytest.raises(InputError, match=r"cannot read the classifier.*Delete it"):
        Classifier.load(path)


def test_a_file_of_another_recipe_is_refused(chinese, tmp_path, monkeypatch):
    chinese.save(tmp_path / "model")
    monkeypatch.setattr(module, "RECIPE", "next")
    with pytest.raises(InputError, match="another release"):
        Classifier.load(tmp_path / "model")


def test_loading_needs_no_hub_no_solver_and_no_telemetry(classifier, tmp_path, monkeypatch):
    classifier.save(tmp_path / "model")
    monkeypatch.delenv("ORT_DISABLE_TELEMETRY")
    code = """intent = Classifier.load(Path(sys.argv[1])).predict("refund me").intent
print(intent, "scipy" in sys.modules, os.environ["ORT_DISABLE_TELEMETRY"])"""
    with socket.create_server(("127.0.0.1", 0)) as hub:
        run = python(code, tmp_path / "model", HF_ENDPOINT=f"http://127.0.0.1:{hub.getsockname()[1]}")
        hub.setblocking(False)
        with pytest.raises(BlockingIOError):
            hub.accept()
    assert run.stdout == "refund False 1\n"


def test_a_failed_download_names_the_fix(tmp_path):
    run = python("embedder()", HF_HUB_CACHE=str(tmp_path), HF_HUB_OFFLINE="1")
    message = run.stderr.splitlines()[-1]
    assert message.startswith("pipeline.errors.ServiceError: could not download")
    assert "HF_ENDPOINT" in message
