import base64
import re
from xml.etree import ElementTree

import pytest
from bs4 import BeautifulSoup

from ovillo.claude_code import sessions
from ovillo.claude_code.as_json import as_json
from ovillo.claude_code.views.notebook import diagnosis_view, my_sessions
from ovillo.claude_code.views.page import page
from ovillo.claude_code.views.picture import Picture
from ovillo.claude_code.views.strata import layers_of
from ovillo.errors import OvilloError
from tests.claude_code.made_up import Log, text_of, troubled


def everything_shown(diagnosis):
    steps = (diagnosis_view(diagnosis, n + 1).fallback() for n in range(len(diagnosis.sizes)))
    views = [page(diagnosis), as_json(diagnosis), diagnosis_view(diagnosis), *steps]
    return "\n".join(map(str, [*views, text_of(diagnosis), diagnosis.trace.events]))


def test_anonymous_keeps_every_figure_and_no_word(tmp_path, language):
    log = troubled("zanahoria")
    for record in log.records:
        record["version"] = "zanahoria"
        record.get("message", {})["model"] = "arn:zanahoria/claude-test-1"
    named, nameless = (log.diagnosed(tmp_path / "zanahoria", anonymous=a) for a in (False, True))
    assert "zanahoria" in everything_shown(named)
    assert not re.search("zanahoria|work space|RATE", everything_shown(nameless))
    assert len(named.symptoms) >= 4
    assert [(s.kind, s.step, s.cost, s.sentence) for s in nameless.symptoms] == [
        (s.kind, s.step, s.cost, s.sentence) for s in named.symptoms
    ]


def test_in_the_page_the_transcripts_text_stays_text_and_nothing_is_fetched(tmp_path):
    hostile = '"><img src=x onerror=alert(1)><script>`'
    soup = BeautifulSoup(page(troubled(hostile).diagnosed(tmp_path)), "html.parser")
    assert hostile in soup.text
    assert soup.select("script, link, iframe, [onerror]") == []
    assert [image["src"][:11] for image in soup.select("[src]")] == ["data:image/"]
    ids = {f"#{step['id']}" for step in soup.select(".step")}
    assert {link["href"] for link in soup.select("[href]")} == ids | {"#"}


def test_the_area_of_the_layers_is_what_the_session_cost(tmp_path):
    diagnosis = troubled().diagnosed(tmp_path)
    layers = [layer for stack in layers_of(diagnosis.transcript.main) for layer in stack]
    area = sum(layer.tokens * (layer.last - layer.first + 1) for layer in layers)
    assert area == pytest.approx(sum(diagnosis.sizes))


def test_the_picture_stays_small_at_2000_steps_and_a_million_tokens(tmp_path):
    log = Log()
    for n in range(1_999):
        log.bash(f"step {n}", "x" * 90_000 if n % 200 == 0 else "x" * 1_100)
    diagnosis = log.say().diagnosed(tmp_path)
    assert len(diagnosis.sizes) == 2_000 and max(diagnosis.sizes) > 1_000_000
    html = Picture(diagnosis).showing().html
    image = ElementTree.fromstring(base64.b64decode(re.search(r"base64,([^\"]+)", html)[1]))
    assert 50 < len(list(image.iter())) < 200
    assert len(html) < 50_000
    assert ">1M<" in html


def test_a_healthy_session_is_told_so_and_an_empty_one_is_not(tmp_path):
    assert "is healthy" in everything_shown(Log().read("a.py").say().diagnosed(tmp_path))
    empty = everything_shown(Log().diagnosed(tmp_path))
    assert "never replied" in empty and "is healthy" not in empty


def test_a_large_window_is_never_called_healthy(tmp_path):
    diagnosis = Log().task("refunds").say().user("Go on.").task("fares").say().diagnosed(tmp_path)
    assert diagnosis.symptoms == [] and not as_json(diagnosis)["healthy"]
    assert "is healthy" not in (shown := everything_shown(diagnosis)) and "No one cause" in shown


def test_a_session_that_ends_in_mid_turn_says_so(tmp_path):
    assert "mid-turn" in page(Log().start("Bash", command="make").diagnosed(tmp_path))
    assert "mid-turn" not in page(Log().say().diagnosed(tmp_path))


def test_the_slider_shows_the_step_that_is_picked(tmp_path):
    diagnosis = Log().read("a.py").bash("make all").say().diagnosed(tmp_path)
    _, slider, below, *_ = diagnosis_view(diagnosis, step=1).children
    assert "make all" not in below.value
    slider.value = 2
    assert "make all" in below.value and "Read a.py" in below.value
    with pytest.raises(OvilloError, match="no step 4"):
        diagnosis_view(diagnosis, step=4)


def test_the_panel_opens_nothing_until_asked_and_saves_nothing(tmp_path, monkeypatch):
    troubled("zanahoria").write(tmp_path / "projects/-shop/one.jsonl")
    looked = []
    monkeypatch.setattr(
        sessions, "projects_folder", lambda: looked.append(1) or tmp_path / "projects"
    )
    panel = my_sessions()
    start, choosing, _, result, stepper = panel.children
    assert panel._repr_mimebundle_() and not looked
    start.children[0].click()
    choosing.children[1].click()
    assert "zanahoria" in result.view.html and stepper.children
    assert "zanahoria" not in str(panel._repr_mimebundle_())


@pytest.mark.parametrize("is_deleted", [False, True])
def test_ticking_the_box_hides_what_is_on_screen(tmp_path, monkeypatch, is_deleted):
    file = troubled("zanahoria").write(tmp_path / "projects/-shop/one.jsonl")
    monkeypatch.setenv("CLAUDE_CONFIG_DIR", str(tmp_path))
    start, choosing, _, result, stepper = my_sessions().children
    (list_them, box), (choice, diagnose, _) = start.children, choosing.children

    def on_screen():
        steps = [widget.value for panel in stepper.children for widget in panel.children]
        return str([choice.label, result.outputs, steps])

    list_them.click()
    diagnose.click()
    assert "zanahoria" in on_screen()
    if is_deleted:
        file.unlink()
    box.value = True
    assert "zanahoria" not in on_screen()
    assert ("Flood" in on_screen()) != is_deleted


def test_the_panel_saves_a_page_that_is_anonymous_whatever_the_box_says(tmp_path, monkeypatch):
    troubled("zanahoria").write(tmp_path / "projects/-shop/zanahoria.jsonl")
    monkeypatch.setenv("CLAUDE_CONFIG_DIR", str(tmp_path))
    monkeypatch.chdir(tmp_path)
    start, choosing, notice, *_ = my_sessions().children
    start.children[0].click()
    choosing.children[2].click()
    [saved] = tmp_path.glob("*.html")
    text = saved.name + saved.read_text(encoding="utf-8")
    assert "Flood" in text and "zanahoria" not in text and saved.name in notice.text.value
