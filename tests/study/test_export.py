import csv
import html
import json
import re

from ovillo.study import export
from ovillo.study.questions import Option, Question, bank, say
from ovillo.study.teacher_questions import reading

SIGNS = '%50% {a} = ~b #c :: d: <e> & "¿Dónde quedó el ñandú?" -> C:\\new\\ // f\tg'
AWKWARD = Question(
    id="a:b",
    topic="Nuestro código",
    use="own",
    stem={"en": f"[plain] {SIGNS}"},
    exhibit={"en": "def f():\n\n    return {1: 2}  # ="},
    options=(
        Option(text={"en": SIGNS}, why={"en": f"### {SIGNS}"}),
        Option(text={"en": "[html] =\\"}, correct=True),
    ),
)


def text_of(markup):
    """The text of exported HTML, with code back between backticks."""
    for tag, text in {"</?code>": "`", "<br>|</p>|</pre>": "\n", "<[^>]*>": ""}.items():
        markup = re.sub(tag, text, markup)
    return html.unescape(markup).strip()


def read_gift(text):
    """Each question as (title, stem, options), by GIFT's grammar and with none of the kit's code.

    A blank line ends a question. `~ = # { } :` are signs unless a backslash comes first.
    """
    words = r"((?:\\.|[^\\~=#{}:\n])*)"
    option = rf"([=~])(?:%(-?[\d.]+)%)?(?![%[]){words}(?:#{words})?\n"

    def plain(escaped):
        return text_of(re.sub(r"\\([~=#{}:])", r"\1", escaped))

    for block in text.strip().split("\n\n"):
        if not block.startswith(("//", "$CATEGORY:")):
            title, stem, options = re.fullmatch(
                rf"::{words}::\[html\]{words} \{{\n((?:{option})+)\}}", block
            ).groups()[:3]
            answers = [
                (plain(answer), plain(why), float(weight or 100 * (sign == "=")))
                for sign, weight, answer, why in re.findall(option, options)
            ]
            yield plain(title), plain(stem), answers


def test_the_gift_reads_back_by_its_grammar(language):
    questions = [*bank(), AWKWARD]
    parsed = read_gift(export.as_gift(questions))
    for question, (title, stem, answers) in zip(questions, parsed, strict=True):
        assert title == question.id
        assert stem.startswith(f"{say(question.stem)}\n{say(question.exhibit)}".strip())
        assert [each[:2] for each in answers] == [
            (say(o.text), say(o.why)) for o in question.options
        ]
        earned = [share for _, _, share in answers]
        assert [share > 0 for share in earned] == [option.correct for option in question.options]
        assert sum(share for share in earned if share > 0) == 100
        assert len(question.key) == 1 or sum(earned) <= 0


def test_anki_gets_a_card_a_line_with_the_answer_on_the_back(language):
    questions = [*bank(), AWKWARD]
    lines = [line for line in export.as_anki(questions).splitlines() if not line.startswith("#")]
    cards = list(csv.reader(lines, delimiter="\t"))
    assert len({card[0] for card in cards}) == len(lines) == len(questions)
    for question, (_, front, back, tags) in zip(questions, cards, strict=True):
        right = [option for option in question.options if option.correct]
        assert all(say(option.text) in text_of(front) for option in question.options)
        assert (front.count("✓"), back.count("✓"), len(tags.split())) == (0, len(right), 1)
        for option in right:
            letter = re.search(rf"^(.)\. {re.escape(say(option.text))}$", text_of(front), re.M)[1]
            assert f"{letter}. ✓" in back


def test_the_json_export_can_be_edited_and_used_as_ones_own(tmp_path, language):
    path = tmp_path / "bank.json"
    path.write_text(export.as_json(bank()), encoding="utf-8")
    exported = json.loads(path.read_text(encoding="utf-8"))["questions"]
    for before, question in zip(exported, reading.load(path), strict=True):
        after = export.described(question)
        assert [after[key] for key in ("topic", "stem", "options")] == [
            before[key] for key in ("topic", "stem", "options")
        ]
