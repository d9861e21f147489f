import pytest

from pipeline.models.tokens import estimate
from tests.harness.model_server import api_error, completion, default_model

server = pytest.fixture(default_model)

STEPS = """
    from pipeline import CallError, Outcome
    from pipeline.records.knowledge import Passage

    def look(task):
        text = task.fields.get("passage", "Parcels take a week. SECOND SENTENCE.")
        return Outcome("success", passages=[Passage(id=str(n), title=f"Title {n}", text=text) for n in range(5)])

    def ask_shop():
        raise CallError("DOWN", "the shop is closed")
"""


@pytest.fixture
def agent(bench, server):
    """Defines the workflow, with a model that gives these answers in turn."""

    def define(*answers, keys="fallback: sorry"):
        script = iter(
            {"next": a, "reason": f"because {a}"} if isinstance(a, str) and " " not in a else a for a in answers
        )
        server.answer = lambda body: next(script)
        bench.define(
            f"""
            nodes:
              - id: route
                type: router
                options:
                  - {{id: look, description: Search, when_to_choose: Facts are missing}}
                  - {{id: shop, description: Ask the shop}}
                  - {{id: answer, description: Answer now}}
                  - {{id: human_review, description: Give up}}
                  - {{id: finished, description: Done}}
                {keys}
              - {{id: look, type: step, function: steps:look, transitions: {{success: route}}}}
              - {{id: shop, type: tool_call, tool: steps:ask_shop, transitions: {{failure: route}}}}
              - {{id: answer, type: switch, when: memory.retrieved_chunks, cases: {{a: "true"}},
                  transitions: {{a: finished, skip: route}}}}
              {"- {id: sorry, type: end, status: failed}" if "sorry" in keys else ""}
            """,
            steps=STEPS,
        )
        return bench

    return define


def prompts(server):
    return [request.body["messages"][0]["content"] for request in server.requests]


async def test_the_task_goes_where_the_model_says_and_the_reason_is_recorded(agent):
    story = await agent("look", "answer").run()
    assert (story.task.status, story.task.path) == ("finished", ["route", "look", "route", "answer"])
    assert story.task.data["route"] == {"next": "answer", "reason": "because answer", "fallbacks": 0}
    moves = [e for e in story.events if (e["node"], e["action"]) == ("route", "transition")]
    assert [(e["status"], e["reason"]) for e in moves] == [("look", "because look"), ("answer", "because answer")]


NO_OPTIONS = [{"next": "sorry"}, {"next": ["look"]}, {"reason": "hm"}, "I would look it up", '["look" ]', " "]


@pytest.mark.parametrize("answer", NO_OPTIONS)
async def test_an_answer_that_is_no_option_is_retried_and_then_takes_a_counted_fallback(agent, server, answer):
    story = await agent(answer, answer).run()
    assert (story.outcomes, story.task.node, len(server.requests)) == (["fallback"], "sorry", 2)
    assert story.task.data["route"]["fallbacks"] == 1
    assert (story.events[-1]["status"], story.events[-1]["next"]) == ("fallback", "sorry")


async def test_an_answer_that_is_cut_off_is_no_option(agent):
    story = await agent(
        *(completion('{"next": "look", "reason": "and', finish_reason="length") for _ in range(2))
    ).run()
    assert story.outcomes == ["fallback"]


async def test_a_retry_says_what_was_wrong_under_a_key_of_its_own(agent, server):
    story = await agent("dance", "finished").run()
    first, second = server.requests
    assert story.outcomes == ["finished"]
    assert "must be one of look, shop" in second.body["messages"][-1]["content"]
    assert first.headers["Idempotency-Key"] != second.headers["Idempotency-Key"]


async def test_without_a_fallback_of_its_own_it_takes_the_workflows(agent, server):
    story = await agent("dance", keys="max_retries: 0").run()
    assert (story.task.node, story.task.cause.outcome, len(server.requests)) == ("human_review", "fallback", 1)


async def test_fallbacks_add_up_over_a_tasks_visits(agent):
    story = await agent(*["dance"] * 4, "finished", keys="fallback: look").run()
    assert story.task.data["route"]["fallbacks"] == 2


async def test_a_passing_error_does_not_use_up_max_retries(agent):
    story = await agent(api_error(500, "oops"), "finished", keys="max_retries: 0").run()
    assert story.outcomes == ["finished"]


async def test_options_are_in_the_prompt_and_the_schema_once_their_when_holds(agent, server):
    await agent("look", "finished").run()
    schemas = [request.body["response_format"]["json_schema"] for request in server.requests]
    assert ["answer" in schema["schema"]["properties"]["next"]["enum"] for schema in schemas] == [False, True]
    assert ["- answer: Answer now" in prompt for prompt in prompts(server)] == [False, True]
    assert "- look: Search (choose it when: Facts are missing)" in prompts(server)[0]


async def test_the_prompt_has_the_path_and_what_is_known_and_needed_but_no_whole_passage(agent, server):
    await agent("look", "shop", "finished").run()
    path, rest = prompts(server)[-1].split("Path so far: ")[1].split("What is known")
    known, needed = rest.split("What is still needed")
    assert path == "look (success), shop (failure)\n"
    assert "Title 4: Parcels take a week.\n" in known
    assert "ask_shop (error): DOWN" in known
    assert "ask_shop, which failed" in needed
    assert "SECOND SENTENCE" not in str(server.requests[-1].body)


@pytest.mark.parametrize("passage", ["endless words " * 500, "没有句号的长文" * 500], ids=["English", "Chinese"])
async def test_the_state_stays_small_however_much_is_known(agent, server, passage):
    await agent("look", "shop", "shop", "shop", "finished").run(passage=passage)
    state = prompts(server)[-1].split("Path so far")[1].split("Answer with one JSON")[0]
    assert estimate(state) < 280


@pytest.mark.parametrize("before", range(20, 130, 6))
async def test_shortening_leaves_no_half_of_a_card_number(agent, server, before):
    await agent("look", "finished").run(passage=f"{'x' * before} 4111 1111 1111 1111 was used")
    assert "4111" not in prompts(server)[-1]


async def test_a_choice_neither_hides_an_earlier_error_nor_stands_as_a_cause(agent):
    after_error = await agent("shop", "human_review").run()
    assert after_error.reason == "failure at shop: steps:ask_shop failed: the shop is closed"
    assert (await agent("human_review").run()).task.cause is None
