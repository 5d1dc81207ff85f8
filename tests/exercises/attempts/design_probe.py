import re


def right(name, evidence, noise, depth):
    kept = [line for line in noise if name not in re.findall(r"\w+", line)]
    cut = int(depth * len(kept))
    return [*kept[:cut], evidence, *kept[cut:]]


def wrong_constant(name, evidence, noise, depth):
    return ["rules.py:3:BERTH_DAYS = 12"]


def wrong_leaves_the_leaks(name, evidence, noise, depth):
    cut = int(depth * len(noise))
    return [*noise[:cut], evidence, *noise[cut:]]


def wrong_drops_the_look_alikes(name, evidence, noise, depth):
    kept = [line for line in noise if name not in line]
    kept.insert(int(depth * len(kept)), evidence)
    return kept


def wrong_measures_before_cleaning(name, evidence, noise, depth):
    kept = [line for line in noise if name not in re.findall(r"\w+", line)]
    kept.insert(int(depth * len(noise)), evidence)
    return kept
