async def test_a_once_call_whose_answer_does_not_fit_into_the_task_is_unknown_and_no_plain_failure(bench):
    bench.define(
        """
        nodes:
          - {id: fill, type: step, function: "steps:fill", transitions: {success: charge}}
          - {id: charge, type: tool_call, tool: "steps:charge", transitions: {success: finished, failure: failed}}
        """,
        steps="""
        def fill(task):
            return {"x": "x" * 2_500_000}

        def charge():
            return {"receipt": "x" * 900_000}
        """,
    )
    story = await bench.run()
    assert (story.outcomes, story.task.node) == (["success", "unknown"], "human_review")
    assert "the limit is 3,000,000" in story.reason
