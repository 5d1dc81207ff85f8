"""The question bank is complete, and cannot be passed without knowing the subject.

These tests read the YAML directly, so that a fault in the loader cannot hide one in the data.
"""

import re
from collections import Counter, defaultdict
from fractions import Fraction
from itertools import combinations
from pathlib import Path
from statistics import mean

import pytest
import yaml

from ovillo.study.questions import TOPICS

LIBRARY = Path(__file__).parents[2] / "lib" / "ovillo"
LANGUAGES = ("en", "es")
TECHNIQUES = ("search", "citations", "subagents", "summary", "notes", "compact", "manifest")

# Guessing scores 25%. A trick that scores far less is a leak too: it rules an option out.
FLOOR, CEILING = 0.18, 0.32

CHOOSE_TWO = {"en": "Choose two.", "es": "Elegí dos."}
ABSOLUTES = {
    "en": r"all|always|any|every\w*|never|no|nobody|none|nothing|only|whole|entire\w*|must",
    "es": r"tod[oa]s?|siempre|cualquier\w*|nunca|nadie|nada|ning[uú]n\w*|solo|enter[oa]s?|únic\w+",
}
POSITIONAL = {
    "en": r"\b(option [a-e1-5]|(first|second|third|last|previous|next) option|of the above)\b",
    "es": r"\b(opción ([a-e1-5]|anterior)|(primera|segunda|tercera|última) opción)\b",
}


def read(path):
    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    return yaml.load(path.read_text(encoding="utf-8"), loader)


FOLDERS = {
    read(path.with_name("lesson.yaml"))["topic"]: path.parent
    for path in sorted(LIBRARY.glob("lessons/*/questions.yaml"))
}
LESSONS = {topic: folder.name[1:3] for topic, folder in FOLDERS.items()}
FILES = {topic: read(folder / "questions.yaml") for topic, folder in FOLDERS.items()}
MISCONCEPTIONS = read(LIBRARY / "study" / "misconceptions.yaml")
QUESTIONS = [question for file in FILES.values() for question in file["questions"]]
SINGLE = [question for question in QUESTIONS if len(question["options"]) == 4]
DOUBLE = [question for question in QUESTIONS if len(question["options"]) == 5]
HELD_BACK = [question for question in QUESTIONS if question["use"] == "exam"]
PRODUCTS = {topic for topic, lesson in LESSONS.items() if lesson > "09"}
NAMED = {option.get("misconception") for q in QUESTIONS for option in q["options"]} - {None}


def assert_bilingual(text):
    assert set(text) == set(LANGUAGES)
    for language in LANGUAGES:
        assert text[language].strip()
        assert text[language].count("`") % 2 == 0
        assert not re.search(POSITIONAL[language], text[language], re.IGNORECASE)
    assert text["en"] != text["es"]


def test_there_is_one_file_a_topic():
    assert LESSONS == TOPICS
    assert len(FILES) == len(list(LIBRARY.glob("lessons/*/questions.yaml")))


@pytest.mark.parametrize("topic", LESSONS)
def test_a_topic_serves_its_lesson_practice_and_unless_it_is_a_product_the_exams(topic):
    questions = FILES[topic]["questions"]
    uses = Counter(q["use"] for q in questions)
    assert uses["lesson"] == 4
    assert uses["practice"] >= 3
    assert uses["exam"] == 0 if topic in PRODUCTS else uses["exam"] >= 6
    assert {q["difficulty"] for q in questions} == {1, 2, 3}
    assert all(re.fullmatch(rf"{topic.replace('_', '-')}-\d\d", q["id"]) for q in questions)


def test_the_questions_are_distinct():
    assert len(QUESTIONS) == len({q["id"] for q in QUESTIONS}) >= 140
    for language in LANGUAGES:
        assert len({q["stem"][language] for q in QUESTIONS}) == len(QUESTIONS)


def test_three_exams_are_held_back_and_most_of_them_is_hard_or_has_an_exhibit():
    levels = Counter(q["difficulty"] for q in HELD_BACK)
    assert levels.total() >= 60
    assert min(levels[level] for level in (1, 2, 3)) >= 4
    assert min(levels[3], sum("exhibit" in q for q in HELD_BACK)) > levels.total() / 2


def test_an_exam_question_never_leads_to_a_lesson_on_a_product():
    examined = (q for topic in FILES.keys() - PRODUCTS for q in FILES[topic]["questions"])
    named = {option.get("misconception") for q in examined for option in q["options"]} - {None}
    assert max(MISCONCEPTIONS[name]["lesson"] for name in named) == "09"


def test_enough_questions_ask_for_two_answers_or_show_an_exhibit():
    assert len(DOUBLE) >= 12
    assert sum("exhibit" in q for q in QUESTIONS) >= 12


@pytest.mark.parametrize("use", ["lesson", "practice", "exam"])
def test_every_ability_is_covered(use):
    covered = {ability for q in QUESTIONS if q["use"] == use for ability in q["abilities"]}
    assert covered == set(range(1, 11))


@pytest.mark.parametrize("question", QUESTIONS, ids=lambda question: question["id"])
def test_a_question_is_well_formed(question):
    options = question["options"]
    keys = sum(option.get("correct") is True for option in options)
    assert set(question) - {"exhibit"} == {
        "id",
        "difficulty",
        "use",
        "abilities",
        "stem",
        "options",
    }
    assert question["abilities"]
    assert (len(options), keys) in {(4, 1), (5, 2)}
    assert_bilingual(question["stem"])
    if "exhibit" in question:
        assert_bilingual(question["exhibit"])
    for language in LANGUAGES:
        assert CHOOSE_TWO[language] not in question["stem"][language]  # the kit says it
        for part in ("text", "why"):
            assert len({option[part][language] for option in options}) == len(options)
    for option in options:
        assert set(option) - {"text", "why"} in ({"correct"}, {"misconception"})
        assert_bilingual(option["text"])
        assert_bilingual(option["why"])


def test_both_languages_name_the_same_code():
    texts = [q["stem"] for q in QUESTIONS] + [o["text"] for q in QUESTIONS for o in q["options"]]
    for text in texts:
        assert set(re.findall("`.+?`", text["en"])) == set(re.findall("`.+?`", text["es"]))


def test_every_misconception_is_defined_used_and_linked_to_a_lesson():
    assert set(MISCONCEPTIONS) == NAMED
    for misconception in MISCONCEPTIONS.values():
        assert set(misconception) == {"lesson", "name", "remedy"}
        assert misconception["lesson"] in LESSONS.values()
        assert_bilingual(misconception["name"])
        assert_bilingual(misconception["remedy"])


def test_each_technique_is_also_a_wrong_answer():
    assert {f"{technique}_wrong_symptom" for technique in TECHNIQUES} <= NAMED


# A trick gives each option a number without understanding it, and picks by rank.


def words(text):
    return re.findall(r"\w+", text.lower())


def characters(text, question, language):
    return len(text)


def word_count(text, question, language):
    return len(words(text))


def shared_words(text, question, language):
    return len(set(words(text)) & set(words(question["stem"][language])))


def shared_long_words(text, question, language):
    return shared_words(" ".join(word for word in words(text) if len(word) > 3), question, language)


def likeness_to_other_options(text, question, language):
    """Distractors made by altering the key leave it as the option that most resembles the rest."""
    mine = set(words(text))
    options = [set(words(option["text"][language])) for option in question["options"]]
    return sum(Fraction(len(mine & theirs), len(mine | theirs)) for theirs in options)


def has_absolutes(text, question, language):
    return any(re.fullmatch(ABSOLUTES[language], word) for word in words(text))


def has_two_parts(text, question, language):
    return {"en": "and", "es": "y"}[language] in words(text)


MOST, SECOND, SECOND_LEAST, LEAST = -1, -2, 1, 0
TRICKS = {
    "longest": (characters, MOST),
    "second longest": (characters, SECOND),
    "second shortest": (characters, SECOND_LEAST),
    "shortest": (characters, LEAST),
    "most words": (word_count, MOST),
    "fewest words": (word_count, LEAST),
    "most shared words": (shared_words, MOST),
    "fewest shared words": (shared_words, LEAST),
    "most shared long words": (shared_long_words, MOST),
    "fewest shared long words": (shared_long_words, LEAST),
    "most like the others": (likeness_to_other_options, MOST),
    "odd one out": (likeness_to_other_options, LEAST),
    "prefer two-part answers": (has_two_parts, MOST),
    "avoid absolute words": (has_absolutes, LEAST),
}


def chance_of_key(question, language, measure, rank):
    """Options that tie at the chosen rank are picked among at random."""
    options = question["options"]
    values = [measure(o["text"][language], question, language) for o in options]
    chosen = sorted(values)[rank]
    return mean("correct" in o for o, value in zip(options, values, strict=True) if value == chosen)


def test_a_tie_shares_the_credit():
    question = {
        "stem": {"en": "Which?"},
        "options": [
            {"text": {"en": "long"}, "correct": True},
            *({"text": {"en": text}} for text in ("also", "no", "a")),
        ],
    }
    assert chance_of_key(question, "en", characters, MOST) == 0.5
    assert chance_of_key(question, "en", characters, LEAST) == 0
    assert chance_of_key(question, "en", shared_words, MOST) == 0.25


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("trick", TRICKS)
def test_a_trick_scores_near_chance(trick, language):
    assert FLOOR <= mean(chance_of_key(q, language, *TRICKS[trick]) for q in SINGLE) <= CEILING


@pytest.mark.parametrize("position", range(4))
def test_a_fixed_position_scores_near_chance(position):
    assert FLOOR <= mean("correct" in q["options"][position] for q in SINGLE) <= CEILING


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("trick", TRICKS)
def test_no_trick_gets_far_in_the_mock_exams(trick, language):
    """The bounds are looser because, with fewer questions, each one is worth two points."""
    exam = [q for q in SINGLE if q["use"] == "exam"]
    assert 0.15 <= mean(chance_of_key(q, language, *TRICKS[trick]) for q in exam) <= 0.35


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_option_stands_out_by_its_length(language):
    for question in QUESTIONS:
        lengths = [len(option["text"][language]) for option in question["options"]]
        assert max(lengths) - min(lengths) <= 30, question["id"]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("trick", TRICKS)
def test_no_trick_finds_one_of_two_answers(trick, language):
    """A blind pick is one of the two keys 40% of the time."""
    assert mean(chance_of_key(q, language, *TRICKS[trick]) for q in DOUBLE) <= 0.6


# A word gives answers away if it is in the keys far more or far less often than it would be if
# each question's keys were drawn by lot. "Far" is the outer 1% of such draws, half at each end.
# Only a hundred or so words are common enough to get there, so chance alone seldom names one.
RARE = 0.005


def chances_by_count(marks_by_question):
    """How likely a lottery is to make keys of none of the marked options, of one, and so on."""
    chances = {0: 1.0}
    for marks, keys in marks_by_question:
        draws = [sum(drawn) for drawn in combinations(marks, len(keys))]
        before, chances = chances, defaultdict(float)
        for count, chance in before.items():
            for more in draws:
                chances[count + more] += chance / len(draws)
    return chances


def telltale_words(questions, language):
    """Each such word, with the numbers of right and of wrong options that have it."""
    uses = defaultdict(list)
    for question in questions:
        options = [set(words(option["text"][language])) for option in question["options"]]
        keys = [place for place, option in enumerate(question["options"]) if "correct" in option]
        for word in set().union(*options):
            uses[word].append(([word in option for option in options], keys))
    telltale = {}
    for word, used in uses.items():
        right = sum(marks[key] for marks, keys in used for key in keys)
        chances = chances_by_count(used).items()
        as_few = sum(chance for count, chance in chances if count <= right)
        as_many = sum(chance for count, chance in chances if count >= right)
        if min(as_few, as_many) < RARE:
            telltale[word] = right, sum(sum(marks) for marks, _ in used) - right
    return telltale


def test_a_word_is_telltale_once_it_has_sided_with_the_key_or_against_it_too_often():
    key, *others = ({"text": {"en": f"the {word}"}} for word in ("good", "bad", "odd", "odd"))
    question = {"options": [key | {"correct": True}, *others]}
    assert telltale_words([question] * 3, "en") == {}
    assert telltale_words([question] * 4, "en") == {"good": (4, 0)}
    assert telltale_words([question] * 19, "en") == {
        "good": (19, 0),
        "bad": (0, 19),
        "odd": (0, 38),
    }


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_word_gives_answers_away(language):
    assert telltale_words(QUESTIONS, language) == {}
