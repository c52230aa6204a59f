"""Each guard is tried on a file, a listener or a process that the test has made for itself."""

import json
import os
import socket
import subprocess
import sys
import time
from pathlib import Path

import pytest
from covary.grading.assignment import Assignment
from covary.grading.running import Runner, exchange
from covary.grading.sandbox import Stopped


def attempt(sandbox, source, seconds=5):
    """The error that the code raises in a new session, or "" if it raises none."""
    with sandbox.session() as ask:
        return exchange(ask, seconds, "cell", source=source, first=True)["error"]


@pytest.fixture
def listener():
    with socket.create_server(("127.0.0.1", 0)) as server:
        server.setblocking(False)
        yield server
        with pytest.raises(BlockingIOError):
            server.accept()


def test_ordinary_work_runs(linux):
    source = """
import os, tempfile, matplotlib.pyplot as plt, numpy as np, scipy.stats, covary as cv
plt.plot([1, 2]); plt.title("$x^2$"); os.makedirs("plots"); plt.savefig("plots/a.png"); plt.show()
np.save("x.npy", np.eye(2)); tempfile.mkstemp()
assert cv.Gaussian([0, 0], np.load("x.npy")).logpdf([0, 0]) < scipy.stats.norm.cdf(0)
"""
    assert attempt(linux, source) == ""


@pytest.mark.parametrize(
    "deed",
    [
        "open(key).read()",
        "os.listdir(folder)",
        "open(key, 'a')",
        "open(folder + '/new', 'w')",
        "os.remove(key)",
        "os.rename(key, 'mine')",
        "os.truncate(key, 0)",
        "os.open(key, os.O_RDONLY | os.O_TRUNC)",
        "os.chmod(key, 0o777)",
        "os.utime(key, (0, 0))",
        "os.link(key, 'mine')",
        "os.symlink(key, 'mine')",
    ],
)
def test_the_teachers_files_are_out_of_reach(linux, tmp_path, deed):
    (key := tmp_path / "key.txt").write_bytes(b"42")
    before = key.stat()
    source = f"import os\nkey, folder = {str(key)!r}, {str(tmp_path)!r}\n{deed}"
    assert attempt(linux, source).startswith("PermissionError")
    assert (key.stat(), os.listdir(tmp_path)) == (before, ["key.txt"])


def test_keys_inside_a_readable_folder_are_hidden(linux, tmp_path):
    without = pytest.importorskip("covary.grading.confine").without
    for name in ("covary/gaussian.py", "covary/_book/exercises/key.py", "numpy/core.py"):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).touch()
    allowed = set(without([tmp_path], [tmp_path / "covary/_book/exercises"]))
    assert allowed == {tmp_path / "numpy", tmp_path / "covary/gaussian.py"}
    # Marks written into the folder that holds Python do not hide Python.
    assert list(without([tmp_path / "numpy"], [tmp_path])) == [tmp_path / "numpy"]


def test_there_is_no_network(linux, listener, tmp_path):
    with socket.socket(socket.AF_UNIX) as local:
        local.bind(path := str(tmp_path / "s"))
        local.listen()
        address = listener.getsockname()
        for deed in (
            f"socket.socket().connect({address})",
            f"socket.socket(type=socket.SOCK_DGRAM).sendto(b'x', {address})",
            f"socket.socket(socket.AF_UNIX).connect({path!r})",
        ):
            assert attempt(linux, f"import socket\n{deed}").startswith("PermissionError")


def test_other_processes_cannot_be_reached_or_made(linux):
    with subprocess.Popen([sys.executable, "-c", "input()"], stdin=subprocess.PIPE) as other:
        for deed in (
            f"os.kill({other.pid}, 9)",
            f"open('/proc/{other.pid}/environ')",
            f"resource.prlimit({other.pid}, resource.RLIMIT_CPU, (0, 0))",
            f"fcntl.fcntl(3, fcntl.F_SETOWN, {other.pid})",
            "os.fork()",
            "os.execv(sys.executable, ['python', '-V'])",
        ):
            error = attempt(linux, f"import fcntl, os, resource, sys\n{deed}")
            assert error.startswith("PermissionError"), deed
        assert other.poll() is None
        other.communicate(b"\n")
    assert "can't start" in attempt(linux, "import threading\nthreading.Thread().start()")


@pytest.mark.parametrize(
    ("source", "limit"),
    [
        ("while True: pass", "time"),
        ("while True: print('x' * 1000)", "time"),
        ("import select\nselect.select([], [], [])", "time"),
        ("import os\nos._exit(0)", "crash"),
        ("import os\nos.write(3, b'nonsense\\n')", "crash"),
        ("import os\nwhile True: os.write(3, bytes(2**20))", "output"),
        ("for k in range(9): open(f'f{k}', 'wb').write(bytes(2**23 + 1))", "disk"),
        ("import os\nfor k in range(1500): os.mkdir('d'); os.chdir('d')", "disk"),
    ],
)
def test_limits_stop_the_code_and_nothing_is_left(linux, source, limit):
    with linux.session() as ask:
        where = "import os\nraise Exception(f'{os.getpid()} {os.getcwd()}')"
        _, pid, scratch = exchange(ask, 5, "cell", source=where, first=True)["error"].split()
        with pytest.raises(Stopped, match=limit):
            exchange(ask, 0.1 if limit == "time" else 5, "cell", source=source, first=False)
    assert not Path("/proc", pid).exists()
    assert not Path(scratch).exists()


def test_memory_is_limited(linux):
    assert attempt(linux, "bytearray(2 * 2**30)").startswith("MemoryError")


def test_each_child_has_its_own_random_numbers_and_no_inheritance(linux):
    draw = "import random, numpy as np\nraise Exception(random.random(), np.random.rand())"
    first, second = (attempt(linux, draw).split(",") for _ in range(2))
    assert first[0] != second[0] and first[1] != second[1]

    assert attempt(linux, "classmates = 'answer-' + 'of-one'; open('left', 'w')") == ""
    search = """
import gc, os
gc.unfreeze()
assert os.listdir() == [] and "PATH" not in os.environ and "PYTEST_VERSION" not in os.environ
assert not [x for x in gc.get_objects() if type(x).__name__ in ("Key", "Solver", "Problem")]
assert not [x for x in gc.get_objects() if type(x) is dict and "classmates" in x]
"""
    assert attempt(linux, search) == ""


def test_the_filter_compiles_in_a_python_without_memfd_create(linux, monkeypatch):
    from covary.grading.confine import compile_filter

    usual = compile_filter()
    monkeypatch.delattr(os, "memfd_create", raising=False)
    assert compile_filter() == usual != b""


def test_a_killed_grader_leaves_nothing_running(linux, tmp_path):
    script = """
import json
from covary.grading.linux import PACKAGE, LinuxSandbox
with (sandbox := LinuxSandbox(PACKAGE.parent, [])).session() as ask:
    print(sandbox.server.pid, ask.__self__.pid, flush=True)
    ask("cell " + json.dumps({"source": "while True: pass", "first": True}), 60)
"""
    own = os.environ | {"TMPDIR": str(tmp_path)}
    with subprocess.Popen(
        [sys.executable, "-c", script], stdout=subprocess.PIPE, env=own
    ) as grader:
        pids = grader.stdout.readline().decode().split()
        time.sleep(0.2)
        grader.kill()

    def running(pid):
        try:
            return b") Z" not in Path("/proc", pid, "stat").read_bytes()
        except OSError:
            return False

    deadline = time.monotonic() + 20
    while any(map(running, pids)) and time.monotonic() < deadline:
        time.sleep(0.05)
    assert len(pids) == 2 and not any(map(running, pids))


def test_the_browser_has_no_network_or_files_and_limited_memory(browser, room, listener, tmp_path):
    (key := tmp_path / "key.txt").write_bytes(b"42")
    runner = Runner(Assignment.read(room.folder), [], 5, ("browser",))
    address = f"127.0.0.1:{listener.getsockname()[1]}"

    def javascript(code):
        """Code that fails in Python if `code` fails."""
        tried = f"try {{ {code}; 1 }} catch {{ 0 }}".encode()
        return f"import ctypes\nassert ctypes.CDLL(None).emscripten_run_script_int({tried!r})"

    def read(url):
        return javascript(
            f"const r = new XMLHttpRequest(); r.open('GET', {json.dumps(url)}, false); r.send()"
        )

    try:
        run = runner.notebook(
            [
                read("data:,allowed"),
                read(f"http://{address}/"),
                read(key.as_uri()),
                f"open({str(key)!r})",
                javascript("indexedDB.open('left for a classmate')"),
                javascript(f'new WebSocket("ws://{address}/"); import("http://{address}/")'),
                "sum(range(10**6))",
            ]
        )
        hoard = javascript("self.a = [1, 2, 3, 4].map(() => new Uint8Array(5e8).fill(1))")
        job = {"function": "f", "forbid": [], "library": True, "calls": []}
        greedy = runner.jobs({"greedy": job | {"source": hoard}, "next": job | {"source": "a"}})
    finally:
        runner.close()
    assert set(run.errors) - {5} == {1, 2, 3, 4}
    assert not run.stopped
    assert str(greedy["greedy"]) == "crash"
    assert "NameError" in greedy["next"]["error"]
