import pytest

from pipeline.errors import InputError
from pipeline.intake.articles import article_files, read_articles
from pipeline.records.knowledge import Article


@pytest.mark.parametrize(
    ("content", "article"),
    [
        ("# Refunds\n\nFive days.\n\n## More\n", Article("a", "Refunds", "Five days.\n\n## More")),
        ("Refunds\r\n=======\r\nFive days.\r\n", Article("a", "Refunds", "Five days.")),
        ("```\n# a comment\n```\n", Article("a", "a", "```\n# a comment\n```")),
        ("---\nid: 007\nIntent: no\ntags: [x]\n---\n# Refunds\nYes.", Article("007", "Refunds", "Yes.", "no")),
        ("\ufeff---\ntitle: Refunds\nintent:\n---\n## When\nSoon.", Article("a", "Refunds", "## When\nSoon.")),
    ],
)
def test_markdown_gives_id_title_text_and_intent(write, content, article):
    assert read_articles(write("a.md", content)) == [article]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("kb.csv", "id,title,text,intent\n1,Refunds,Five days.,refund\n2,Hours,All day.,\n"),
        (
            "kb.jsonl",
            '{"id": 1, "title": "Refunds", "text": "Five days.", "intent": "refund"}\n'
            '{"id": 2, "title": "Hours", "text": "All day.", "intent": null}',
        ),
        (
            "kb.json",
            '{"articles": [{"id": 1, "title": "Refunds", "body": "Five days.", "intent": "refund"},'
            '{"id": 2, "title": "Hours", "body": "All day."}]}',
        ),
    ],
)
def test_a_table_gives_an_article_a_row(write, name, content):
    assert read_articles(write(name, content)) == [
        Article("1", "Refunds", "Five days.", "refund"),
        Article("2", "Hours", "All day."),
    ]


def test_a_question_is_the_title_and_id_of_its_answer(write):
    assert read_articles(write("faq.csv", "Question,Answer\nWhen?,Soon.\n")) == [Article("When?", "When?", "Soon.")]


def test_a_folder_is_read_in_path_order_without_hidden_files(write, tmp_path):
    files = [write(f"kb/{name}", "Text") for name in ("z.TXT", "billing/v1.2.md", "a.md")]
    for hidden in (".DS_Store", ".git/notes.md", "Thumbs.db", "~$draft.docx"):
        write(f"kb/{hidden}", "Text")
    assert article_files(tmp_path / "kb") == files[::-1]
    assert [article.id for article in read_articles(tmp_path / "kb")] == ["a", "billing/v1.2", "z"]


def test_a_linked_folder_is_read(write, tmp_path):
    write("kb/a.md", "Text")
    (tmp_path / "kb/more").symlink_to(write("elsewhere/b.md", "Text").parent)
    assert [article.id for article in read_articles(tmp_path / "kb")] == ["a", "more/b"]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("b.csv", "id,text\nb,One\na,Two\n", r'b.csv:3: the id "a" is taken by .*a.md:1'),
        ("b.csv", "id,text,intent\nb,One,refund\n", r'b.csv:2: "refund" already has an approved answer, at .*a.md:1'),
        ("b.csv", "id,text\nb,\n", 'b.csv:2: the article "b" has no text'),
        ("b.csv", "id,text\n,One\n", 'b.csv:2: the article has neither an "id" nor a "title"'),
        ("b.jsonl", '{"id": "b", "text": "One"}\n{oops\n', "b.jsonl:2: the row is not JSON"),
        ("b.md", "# Only a title\n", 'b.md:1: the article "b" has no text'),
        ("b.md", "---\nid: b\nText", "b.md:1: the front matter does not end"),
        ("b.md", "---\nid: b\ntitle: Refunds: how\n---\nText", "b.md:3: the front matter is not YAML"),
        ("b.md", "---\nintent:refund\n---\nText", "b.md:1: the front matter has no keys"),
        ("b.md", "---\nintent: [x, y]\n---\nText", 'b.md:1: "intent" in the front matter must be one value'),
        ("b.pdf", "%PDF-1.7", "b.pdf: articles cannot be read from this kind of file"),
    ],
)
def test_a_fault_names_its_file_and_line(write, name, content, message):
    write("kb/a.md", "---\nintent: refund\n---\nText")
    with pytest.raises(InputError, match=message):
        read_articles(write(f"kb/{name}", content).parent)


def test_a_missing_folder_is_refused(tmp_path):
    with pytest.raises(InputError, match="kb: there is no such file or folder"):
        read_articles(tmp_path / "kb")


def test_the_wix_help_centre_is_read(public_data):
    articles = read_articles(public_data / "wixqa/articles.jsonl")
    assert (len(articles), articles[0].title) == (173, "Wix Payments Verification Process")
