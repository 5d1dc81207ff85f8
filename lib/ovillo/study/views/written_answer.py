"""Quizzes and the mock exam with no widgets: print a question, call a function to reply."""

from ovillo.errors import OvilloError
from ovillo.study.views.exam import MockExam
from ovillo.study.views.quiz import Quiz
from ovillo.translation import t


def answer(activity: Quiz | MockExam, reply: str | int | None = None) -> None:
    """Take a quiz or a mock exam in plain text, where widgets cannot be shown.

        quiz = lab.quiz("06")       # or diagnostic(), practice(), review(), exam()
        lab.answer(quiz)            # prints the question
        lab.answer(quiz, "B")       # prints the feedback and the next question
        lab.answer(quiz, "A, C")    # where two answers are wanted
        lab.answer(quiz, "?")       # I don't know

    A mock exam takes "start", letters, a question's number to go to it, "flag" and "finish".
    En español: "empezar", letras, el número de una pregunta, "marcar" y "entregar".
    """
    if not isinstance(activity, Quiz | MockExam):
        raise OvilloError(t("quiz.not_answerable"))
    print(activity if reply is None else activity.reply(str(reply)))
