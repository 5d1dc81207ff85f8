"""Sitting a mock exam in writing."""

from ovillo import lab
from ovillo.study import progress
from ovillo.study.questions import letters


def begun(**settings):
    exam = lab.exam(**settings)
    exam.reply("start")
    return exam


def answer_rightly(exam, number):
    exam.reply(str(number))
    exam.reply(letters(progress.read().running.responses[number - 1].question.key))
