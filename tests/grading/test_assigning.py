"""An issued assignment is frozen, and is never overwritten."""

import json
import os
import shutil
import subprocess
import sys
import zipfile

import pytest
from covary.checking import find
from covary.cli import main
from covary.grading.assign import assign, choose
from covary.grading.assignment import Assignment
from covary.grading.gradescope import write_zip
from covary.grading.homework import reworded
from covary.grading.judge import Judge
from covary.messages import using
from covary.paths import PACKAGE
from grading.classroom import PROBLEMS, Classroom, hand_in, sheet


def test_numbers_follow_from_the_id_however_it_is_typed(room):
    assert room.numbers("s017") == room.numbers(" Ｓ 017\u200b")
    assert len({str(room.numbers(f"s{k}")) for k in range(100)}) > 65


def test_problems_are_chosen_with_their_points():
    own_points = find("06-child-height").version().points
    chosen = choose([], ["own-sum=7.5", "06-child-height"], PROBLEMS)
    assert [(p.id, points) for p, points in chosen] == [
        ("own-sum", 7.5),
        ("06-child-height", own_points),
    ]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([], "Choose what to set"),
        (["--chapters", "99"], "Chapter 99 has no problems"),
        (["--problems", "06-nothing"], "no problem '06-nothing'"),
        (["--problems", "06-child-height=-1"], "above zero"),
    ],
)
def test_a_bad_choice_is_named_and_leaves_nothing(tmp_path, capsys, arguments, cause):
    assert main(["assign", *arguments, "--out", str(tmp_path / "hw")]) == 1
    assert cause in capsys.readouterr().err
    assert not os.listdir(tmp_path)


@pytest.mark.parametrize(
    ("right", "faulty", "cause"),
    [
        ("def centre(x):", "def centre(x:", "SyntaxError: '(' was never closed"),
        ("HINTS = [", "HINTS = [tip, ", "NameError: name 'tip' is not defined"),
        ("Value(n.a + n.b", "Value(n.c + n.b", "AttributeError: there is no number named 'c'"),
    ],
)
def test_a_fault_in_a_teachers_key_is_named_by_its_line(tmp_path, capsys, right, faulty, cause):
    mine = shutil.copytree(PROBLEMS, tmp_path / "mine")
    key = mine / "private" / "toy.py"
    text = key.read_text(encoding="utf-8")
    key.write_text(text.replace(right, faulty), encoding="utf-8")
    assert main(["assign", "--private", str(mine), "--no-page", "--out", str(tmp_path / "hw")]) == 1
    line = text[: text.index(right)].count("\n") + 1
    assert capsys.readouterr().err == f"covary: {key}, line {line}: {cause}\n"
    assert not (tmp_path / "hw").exists()


def test_problems_that_a_copier_could_pass_are_named(tmp_path, capsys):
    own = shutil.copytree(PROBLEMS, tmp_path / "own")
    text = (own / "public" / "toy.py").read_text(encoding="utf-8")
    text = text.replace("3, 3, 99", "3, 3, 4").replace("100, 100, 9999", "100, 100, 101")
    (own / "public" / "toy.py").write_text(text, encoding="utf-8")
    assert main(["assign", "--private", str(own), "--no-page", "--out", str(tmp_path / "hw")]) == 0
    said = capsys.readouterr().out
    assert (
        "not caught: own-pick, own-centre, own-why." in said and "share one: own-sum (4)." in said
    )


def test_an_issued_assignment_is_never_overwritten(room):
    before = (room.folder / "assignment.json").read_bytes()
    with pytest.raises(ValueError, match="never overwritten"):
        assign(room.folder, choose([], [], PROBLEMS), page=False)
    assert (room.folder / "assignment.json").read_bytes() == before


def test_a_later_release_of_the_book_changes_no_mark(tmp_path):
    shutil.copytree(PROBLEMS, own := tmp_path / "own")
    assign(tmp_path / "hw", choose([], ["own-sum=10"], own), page=False)
    shutil.rmtree(own)
    room = Classroom(tmp_path / "hw")
    n = room.numbers("s1")
    given = {
        "numbers": n,
        "answers": {"total": n["a"] + n["b"], "double": 4 * n["a"] + 4 * n["b"] + 1},
    }
    about = {"format": 1, "assignment": room.homework.public["id"], "student": "s1"}
    hand_in(tmp_path / "in", {"one.json": json.dumps(about | {"problems": {"own-sum": given}})})

    later = shutil.copytree(PACKAGE, tmp_path / "later" / "covary")
    with open(later / "checking" / "parts.py", "a", encoding="utf-8") as parts:
        parts.write("\nNumber.tolerance = 100\n")
    with open(later / "checking" / "draws.py", "a", encoding="utf-8") as draws:
        draws.write("\ndigest = lambda *words: 0\n")
    command = [sys.executable, "-m", "covary.cli", "grade", "hw", "in"]
    subprocess.run(command, cwd=tmp_path, env=os.environ | {"PYTHONPATH": "later"}, check=True)
    assert sheet(tmp_path / "marks")["one"]["score"] == "5"


def test_a_later_numpy_changes_no_trial_of_code(room, monkeypatch):
    request = {"problem": "own-centre", "student": "s1", "numbers": None, "results": None}
    request["answers"] = room.answers("s1")["own-centre"]
    with using({}):
        judge = Judge(room.folder)
        before = judge.respond(request)
        monkeypatch.setattr("numpy.random.default_rng", None)
        assert judge.respond(request) == before
    assert len(before["jobs"]["code"]["calls"]) == 6


def test_the_messages_that_homework_rewords_are_still_the_checkers():
    source = "".join(file.read_text(encoding="utf-8") for file in PACKAGE.glob("checking/*.py"))
    assert [english for english in reworded({}) if english not in source] == []


def test_an_assignment_from_a_newer_covary_is_refused(tmp_path):
    (tmp_path / "assignment.json").write_text('{"format": 2}', encoding="utf-8")
    with pytest.raises(ValueError, match="format version 2"):
        Assignment.read(tmp_path)


# Stand-ins for the installers, which a test cannot let loose on the system or the network.
INSTALLERS = {
    "apt-get": "",
    "python3": 'mkdir -p tools/bin; cp "$(dirname "$0")"/{pip,uv} tools/bin',
    "pip": "",
    "uv": 'mkdir -p python/bin; cp "$STAND_INS/python" python/bin',
    "python": f'[ "$2" = playwright ] || exec {sys.executable} "$@"',
}


def test_the_gradescope_zip_runs_as_its_docs_lay_out(room, linux, tmp_path):
    Assignment.read(room.folder).browser_scripts()
    autograder = write_zip(Assignment.read(shutil.copytree(room.folder, tmp_path / "hw")))
    root = tmp_path / "autograder"
    with zipfile.ZipFile(autograder) as archive:
        archive.extractall(root / "source")
        assert archive.getinfo("run_autograder").external_attr >> 16 & 0o111
    shutil.copy(root / "source" / "run_autograder", root)
    (root / "results").mkdir()
    tools = hand_in(tmp_path / "bin", {n: f"#!/bin/bash\n{s}\n" for n, s in INSTALLERS.items()})
    for script in [*tools.iterdir(), root / "run_autograder"]:
        script.chmod(0o755)
    own = {"AUTOGRADER": str(root), "STAND_INS": str(tools), "PATH": f"{tools}:{os.defpath}"}
    subprocess.run(["bash", "source/setup.sh"], cwd=root, env=os.environ | own, check=True)

    def results(content):
        hand_in(root / "submission", {"hw.ipynb": content})
        users = [{"email": "one@example.org", "id": 1, "name": "Student 001", "sid": "s1"}]
        hand_in(root, {"submission_metadata.json": json.dumps({"users": users})})
        subprocess.run(["./run_autograder"], cwd=root, env=os.environ | own, check=True)
        return json.loads((root / "results" / "results.json").read_bytes())

    found = results(room.ipynb("s1", which="yes", proof="It is a variance."))
    assert (found["score"], found["visibility"]) == (4, "after_published")
    scores = {test["number"]: test.get("score") for test in found["tests"][1:]}
    assert scores == {"1.1": 1, "1.2": 1, "2.1": 0, "3.1": 2, "4.1": None}
    found = results(room.ipynb("s2", code=""))
    assert "score" not in found and "but the roster has s1" in found["output"]
