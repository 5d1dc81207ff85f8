from measure import measure
from tests.lessons.measure_08 import PACKAGES


def test_only_resuming_is_both_cheap_and_complete(seeds):
    figures = measure("08", seeds)
    over, on, resumed = figures["start over"], figures["carry on"], figures["resume"]
    assert resumed["tasks redone"] == 0 < over["tasks redone"]
    assert 0 < 10 * resumed["tokens wasted"] < over["tokens wasted"]  # a step under way is lost
    assert resumed["same report, %"] == over["same report, %"] == 100
    assert on["packages in the report"] < resumed["packages in the report"] == PACKAGES
    assert on["same report, %"] < 50
