"""Under `triage run` a command behaves as it does alone."""

import os
import signal
import subprocess
import sys
import time

import pytest

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals and terminals")

PATIENCE = 120
COUNT_SIGNALS = """
    caught = []
    signal.signal({number}, lambda *_: caught.append(1))
    print("ready")
    while not caught:
        time.sleep(0.01)
    time.sleep(1)
    print("caught", len(caught))
"""
ON_TERMINAL = "import fcntl, termios; fcntl.ioctl(0, termios.TIOCSCTTY, 0)"


@pytest.fixture
def terminal():
    screen, device = os.openpty()
    yield screen, {"stdin": device, "stdout": device, "stderr": device, "prelude": ON_TERMINAL}
    os.close(screen)
    os.close(device)


def read_until(screen, ending):
    import select

    seen = b""
    while ending not in seen:
        assert select.select([screen], [], [], PATIENCE)[0], seen
        seen += os.read(screen, 1)
    return seen


def test_streams_stay_apart_and_keep_every_byte(start):
    run = start("sys.stdout.buffer.write(bytes(range(256)) * 4000); os.write(2, b'warn\\r\\xff')")
    assert run.communicate(timeout=PATIENCE) == (bytes(range(256)) * 4000, b"warn\r\xff")
    assert run.returncode == 0


def test_streams_sent_to_one_place_keep_their_order(start):
    run = start("for i in range(500): os.write(1 + i % 2, b'%d ' % i)", stderr=subprocess.STDOUT)
    assert run.communicate(timeout=PATIENCE)[0].split() == [b"%d" % i for i in range(500)]


def test_stdin_and_arguments_reach_the_command(start):
    command = [sys.executable, "train.py", "--help", "a b", "--", "$HOME"]
    run = start("print(input(), sys.argv[1:])", command=command, stdin=subprocess.PIPE)
    assert run.communicate(b"yes\n", timeout=PATIENCE)[0] == b"yes ['--help', 'a b', '--', '$HOME']\n"


@pytest.mark.parametrize(("script", "status"), [("sys.exit(42)", 42), ("os.kill(os.getpid(), 15)", -15)])
def test_triage_ends_as_the_command_did(start, script, status):
    run = start(script)
    run.communicate(timeout=PATIENCE)
    assert run.returncode == status


@pytest.mark.parametrize("to_group", [False, True])
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGUSR1"])
def test_a_signal_arrives_exactly_once(start, name, to_group):
    number = getattr(signal, name)
    run = start(COUNT_SIGNALS.format(number=int(number)))
    assert run.stdout.readline() == b"ready\n"
    (os.killpg if to_group else os.kill)(run.pid, number)
    assert run.communicate(timeout=PATIENCE) == (b"caught 1\n", b"")
    assert run.returncode == 0


def test_a_signal_that_nohup_ignores_stays_ignored(start):
    run = start("print(signal.getsignal(signal.SIGHUP).name)", prelude="signal.signal(signal.SIGHUP, signal.SIG_IGN)")
    assert run.communicate(timeout=PATIENCE)[0] == b"SIG_IGN\n"


def test_ctrl_c_at_the_keyboard_arrives_once(start, terminal):
    screen, streams = terminal
    run = start(COUNT_SIGNALS.format(number=2), **streams)
    read_until(screen, b"ready")
    os.write(screen, b"\x03")
    read_until(screen, b"caught ")
    assert read_until(screen, b"\n") == b"1\r\n"
    assert run.wait(PATIENCE) == 0


def test_ctrl_c_ends_both_and_is_not_diagnosed(start):
    run = start("print('ready'); time.sleep(600)")
    run.stdout.readline()
    os.killpg(run.pid, signal.SIGINT)
    assert run.communicate(timeout=PATIENCE)[1].endswith(b"KeyboardInterrupt\n")
    assert run.returncode == -signal.SIGINT


def test_a_progress_bar_gets_a_terminal_that_follows_the_window(start, terminal):
    import fcntl
    import struct
    import termios

    screen, streams = terminal
    fcntl.ioctl(screen, termios.TIOCSWINSZ, struct.pack("4H", 30, 101, 0, 0))
    script = """
        os.write(2, b"\\r%d wide" % os.get_terminal_size(2).columns)
        while os.get_terminal_size(2).columns == 101:
            time.sleep(0.01)
        os.write(2, b"\\r%d wide\\n" % os.get_terminal_size(2).columns)
    """
    run = start(script, **streams)
    assert read_until(screen, b"wide") == b"\r101 wide"
    fcntl.ioctl(screen, termios.TIOCSWINSZ, struct.pack("4H", 30, 77, 0, 0))
    assert read_until(screen, b"\n") == b"\r77 wide\r\n"
    assert run.wait(PATIENCE) == 0


def test_a_closed_reader_stops_the_command_as_it_would_alone(start):
    run = start(command=["yes"])
    run.stdout.readline()
    run.stdout.close()
    assert run.wait(PATIENCE) == -signal.SIGPIPE
    assert run.stderr.read() == b""


def test_a_background_process_neither_holds_triage_nor_loses_its_output(start, tmp_path):
    run = start(command=["sh", "-c", "(while [ ! -e go ]; do sleep 0.05; done; echo late) & echo early"])
    assert run.wait(PATIENCE) == 0
    (tmp_path / "go").touch()
    assert run.communicate(timeout=PATIENCE) == (b"early\nlate\n", b"")


def test_a_slow_reader_still_gets_everything(start):
    run = start("sys.stdout.write('x' * 100_000)")
    time.sleep(2)
    assert len(run.communicate(timeout=PATIENCE)[0]) == 100_000


def test_a_closed_stdout_does_not_stop_the_command(start, tmp_path):
    run = start("print('lost'); open('done', 'w').close()", prelude="import os, sys; os.close(1); sys.stdout = None")
    assert run.communicate(timeout=PATIENCE) == (b"", b"")
    assert run.returncode == 0
    assert (tmp_path / "done").exists()


@pytest.mark.parametrize(("program", "status"), [("no-such-trainer", 127), ("./train.py", 126)])
def test_a_command_that_cannot_start_gets_one_sentence_and_the_shells_status(start, program, status):
    run = start(command=[program])
    [sentence] = run.communicate(timeout=PATIENCE)[1].decode().splitlines()
    assert program in sentence
    assert run.returncode == status


def test_a_process_that_ignores_sigterm_is_killed_after_its_grace():
    from triage.watch.child import stop_tree

    script = "import signal, time; signal.signal(15, signal.SIG_IGN); print(flush=True); time.sleep(600)"
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE) as child:
        child.stdout.readline()
        stop_tree(child, grace_seconds=0.1)
        assert child.wait(PATIENCE) == -signal.SIGKILL
