"""Figures on the static site."""

import json
import re
import shutil
from threading import Thread

import pytest
from covary.publishing.notebooks import notebooks
from covary.publishing.server import server
from playwright.sync_api import expect

SLICE = '.live [data-figure="06-slice"]'


def settings(figure):
    return figure.evaluate("figure => figure.covary.settings()")


def becomes(figure, test):
    """Wait until the figure's settings `s` pass a test written in JavaScript."""
    figure.page.wait_for_function(
        f"figure => (s => {test})(figure.covary.settings())", arg=figure.element_handle()
    )


def all_live(page):
    assert page.locator(".covary-figure").count() > 0
    expect(page.locator('.covary-figure:not([data-state="live"])')).to_have_count(0)


def middle(locator):
    locator.hover()
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_figures_go_live_from_a_file(visit, site, edition):
    with visit(edition, root=site.as_uri()) as reader:
        all_live(reader.open())


@pytest.mark.parametrize("chapter", [path.stem for path in notebooks("chapters")])
def test_every_figure_of_a_chapter_goes_live(reader, chapter):
    all_live(reader.open(f"chapters/{chapter}.html"))


def test_figures_go_live_below_a_sub_path(visit, site, tmp_path):
    for folder in ("_static", "_runtime", "chapters"):
        shutil.copytree(site / folder, tmp_path / "course" / "book" / folder)
    with server(tmp_path, 0) as serving:
        Thread(target=serving.serve_forever, daemon=True).start()
        with visit(root=f"http://127.0.0.1:{serving.server_port}/course/book") as reader:
            all_live(reader.open())
        serving.shutdown()


def test_mouse_and_keyboard_move_one_copy_only(reader):
    page = reader.open()
    all_live(page)
    figure = page.locator(SLICE)
    copy = page.locator('.covary-exercise [data-figure="06-slice"]')
    start, drawn = settings(figure), figure.locator(".cv-stage").inner_html()

    x, y = middle(figure.locator(".cv-handle").first)
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x - 120, y, steps=4)
    page.mouse.up()
    becomes(figure, f"s.x < {start['x'] - 1}")
    figure.locator('input[data-control="rho"]').press("Home")
    becomes(figure, "s.rho === -0.95")

    assert figure.locator(".cv-stage").inner_html() != drawn
    assert settings(copy) == start
    assert copy.locator(".cv-stage").text_content() != figure.locator(".cv-stage").text_content()


def test_a_finger_drags_a_handle_on_a_phone(visit):
    with visit(viewport={"width": 375, "height": 740}, has_touch=True, is_mobile=True) as reader:
        page = reader.open()
        all_live(page)
        figure = page.locator(SLICE)
        start = settings(figure)
        x, y = middle(figure.locator(".cv-handle").first)
        touch = reader.context.new_cdp_session(page)
        for kind, across in [("Start", x), ("Move", x - 30), ("Move", x - 70), ("End", None)]:
            points = [{"x": across, "y": y}] if across else []
            touch.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})
        becomes(figure, f"s.x < {start['x'] - 0.5}")

        assert page.evaluate("document.documentElement.scrollWidth") <= 375
        targets = (
            ".cv-button, .cv-answer > input, .cv-answer label:has([type=radio]), .cv-help summary"
        )
        heights = page.locator(targets).evaluate_all("all => all.map(one => one.offsetHeight)")
        assert min(height for height in heights if height) >= 44


def test_a_move_made_before_python_arrives_is_applied(reader):
    held = []
    reader.context.route(re.compile("/python-"), lambda route: held.append(route))
    page = reader.open()
    figure = page.locator(SLICE)
    figure.locator('input[data-control="rho"]').press("End")
    expect(figure.locator(".cv-status")).to_have_text("Loading…")
    expect(figure).to_have_attribute("data-state", "still")
    held.pop().continue_()
    becomes(figure, "s.rho === 0.95")


@pytest.mark.parametrize(
    "damage", [{"status": 404}, {"body": "(globalThis.covaryParts ??= []).push({data: 'AAAA'})"}]
)
def test_a_page_says_when_python_cannot_start(reader, damage):
    reader.context.route(re.compile("/python-"), lambda route: route.fulfill(**damage))
    page = reader.open()
    expect(page.get_by_role("alert")).to_contain_text("Python could not start")
    expect(page.locator(f"{SLICE} svg").first).to_be_visible()
    hints = page.locator(".cv-help").first.locator("summary")
    hints.first.click()
    expect(hints.nth(1)).to_be_visible()
    page.close()
    reader.faults.clear()


def test_exercises_can_be_read_without_scripts(visit):
    with visit(java_script_enabled=False) as reader:
        exercise = reader.open().locator('[data-problem="06-child-height"]')
        expect(exercise.locator(".cv-statement")).to_be_visible()
        expect(exercise.locator("input").first).to_be_hidden()
        solution = exercise.locator("details").last
        expect(solution.locator("p").first).to_be_hidden()
        solution.locator("summary").click()
        expect(solution.locator("p").first).to_be_visible()


def test_after_a_crash_figures_and_exercises_go_on(reader):
    page = reader.open()
    exercise = page.locator('[data-problem="06-one-of-three"]')
    exercise.locator(".cv-new").click()
    expect(exercise).to_have_attribute("data-seed", "1")
    all_live(page)
    crash = 'run_cell {"source": "import os; os._exit(1)", "above": []}'
    assert (
        page.evaluate("text => covaryRuntime.early.ask(text).catch(() => 'died')", crash) == "died"
    )

    slider = page.locator(f'{SLICE} input[data-control="rho"]')
    slider.press("End")
    expect(slider).to_have_attribute("aria-valuetext", "0.95")
    exercise.locator(".cv-new").click()
    expect(exercise).to_have_attribute("data-seed", "2")


def test_an_error_in_python_is_reported_and_python_goes_on(reader):
    page = reader.open()
    all_live(page)
    ask = "text => covaryRuntime.early.ask(text).catch((error) => error.message)"
    error = page.evaluate(ask, 'figure {"figure": "06-没有"}')
    assert error.startswith("Traceback")
    assert "ValueError: there is no figure '06-没有'" in error
    assert "stage" in json.loads(page.evaluate(ask, 'figure {"figure": "06-slice"}'))


@pytest.mark.parametrize("block", ["start", "center"])
@pytest.mark.parametrize("target", [".cell.theorem", ".covary-figure input", ".cv-check"])
def test_a_jump_made_while_python_starts_keeps_its_place(reader, target, block):
    reader.context.add_init_script("Worker = class { postMessage() {} }")  # It never does.
    page = reader.open()
    jump = """async (element, block) => {
      const skipping = () => document.documentElement.classList.contains("starting");
      const skipped = skipping();
      element.scrollIntoView({ block });
      const { top } = element.getBoundingClientRect();
      await new Promise((done) => setTimeout(done, 300));
      await new Promise(requestAnimationFrame);
      return [skipped, skipping(), element.getBoundingClientRect().top - top];
    }"""
    skipped, still_skipping, moved = page.locator(target).nth(3).evaluate(jump, block)
    assert skipped and not still_skipping
    assert abs(moved) < 10


def test_the_rehearsal_is_unseen_and_ends_when_a_figure_is_used(reader):
    reader.context.add_init_script("""
      window.trials = [];
      const post = Worker.prototype.postMessage;
      Worker.prototype.postMessage = function (message) {
        if (/"events":\\[\\{[^}]*\\}\\]\\}$/.test(message.text)) trials.push(message.text);
        post.call(this, message);
      };
      performance.now = () => 0;  // Its time never runs out.
    """)
    page = reader.open()
    all_live(page)
    before = settings(page.locator(SLICE))
    page.wait_for_function("trials.some((text, i) => trials.indexOf(text) < i)")
    assert settings(page.locator(SLICE)) == before
    page.locator(SLICE).dispatch_event("pointerdown")
    made = page.evaluate("trials.length")
    page.wait_for_timeout(300)
    assert page.evaluate("trials.length") == made
