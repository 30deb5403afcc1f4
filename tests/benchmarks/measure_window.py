"""Measures Hitbox's window beside a bare ImGui one, at 1280x720 under Xvfb with software OpenGL."""
import argparse
import contextlib
import ctypes
import json
import os
import select
import statistics
import struct
import subprocess
import tempfile
import time
from pathlib import Path


class FrameCounter:
    """Both programs rename a file into a folder after each frame. inotify sees that without polling."""

    MOVED_FROM, MOVED_TO = 0x40, 0x80

    def __init__(self, folder):
        libc = ctypes.CDLL(None)
        self.events = os.fdopen(libc.inotify_init(), "rb", buffering=0)
        # Equal events in a row would be merged into one, so both halves of each rename are watched.
        libc.inotify_add_watch(self.events.fileno(), os.fsencode(folder), self.MOVED_FROM | self.MOVED_TO)

    def take(self, timeout=0):
        """The frames since the last call, waiting up to `timeout` seconds for one."""
        frames = 0
        while select.select([self.events], [], [], 0 if frames else timeout)[0]:
            data = self.events.read(1 << 20)
            while data:
                _, mask, _, length = struct.unpack_from("iIII", data)
                frames += bool(mask & self.MOVED_TO)
                data = data[16 + length :]
        return frames


class Run:
    """One start of a program, with no saved state."""

    def __init__(self, command):
        self.home = tempfile.TemporaryDirectory()
        self.state = Path(self.home.name, "frames", "state.json")
        self.state.parent.mkdir()
        self.frames = FrameCounter(self.state.parent)
        environment = dict(os.environ, HITBOX_STATE_FILE=str(self.state), XDG_DATA_HOME=self.home.name,
                           XDG_CONFIG_HOME=self.home.name)
        start = time.perf_counter()
        self.process = subprocess.Popen(command, env=environment)
        if not self.frames.take(timeout=30):
            self.close()
            raise SystemExit(f"{command[0]} drew no frame")
        self.first_frame_ms = (time.perf_counter() - start) * 1000

    def close(self):
        self.process.terminate()
        self.process.wait()
        self.frames.events.close()
        self.home.cleanup()

    def peak_megabytes(self):
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(status.split("VmHWM:")[1].split()[0]) / 1024

    def cpu_seconds(self):
        fields = Path(f"/proc/{self.process.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    def watch(self, seconds):
        """Frames a second, and per cent of one core."""
        self.frames.take()
        start, cpu = time.perf_counter(), self.cpu_seconds()
        time.sleep(seconds)
        elapsed = time.perf_counter() - start
        return self.frames.take() / elapsed, (self.cpu_seconds() - cpu) / elapsed * 100


@contextlib.contextmanager
def private_display():
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1280x720x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        os.environ.update(DISPLAY=":" + server.stdout.readline().strip(), LIBGL_ALWAYS_SOFTWARE="1")
        os.environ.pop("WAYLAND_DISPLAY", None)
        try:
            yield
        finally:
            server.terminate()


def start_up(command):
    with contextlib.closing(Run(command)) as run:
        time.sleep(0.4)
        return run.first_frame_ms, run.peak_megabytes()


def compare_start_up(hitbox, bare, rounds):
    # Taken in turns, so that a busy moment slows both. The first round only warms the caches.
    samples = [(start_up(hitbox), start_up(bare)) for _ in range(rounds + 1)][1:]
    for column, (name, unit) in enumerate([("first frame", "ms"), ("peak memory", "MB")]):
        ours, theirs = (statistics.median(sample[side][column] for sample in samples) for side in (0, 1))
        print(f"{name}: {ours:.0f} {unit}, bare {theirs:.0f} {unit}, ratio {ours / theirs:.2f} (target 1.30)")


def measure_idle(hitbox, seconds):
    with contextlib.closing(Run(hitbox)) as run:
        time.sleep(2)
        frames, cpu = run.watch(seconds)
    print(f"idle: {cpu:.2f}% of a core, {frames:.1f} frames a second (target 0.5%)")


def measure_game(hitbox, game, seconds):
    with contextlib.closing(Run([*hitbox, "--game", game])) as run:
        time.sleep(1)
        subprocess.run(["xdotool", "mousemove", "640", "10", "key", "space"], check=True)
        time.sleep(0.5)
        frames, cpu = run.watch(seconds)
        if json.loads(run.state.read_text())["game"].get("outcome", "playing") != "playing":
            raise SystemExit(f"the {game} ended while it was being measured")
    print(f"playing the {game}: {frames:.1f} frames a second, {cpu:.0f}% of a core (target 60)")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="the folder that holds hitbox and bare-window")
    parser.add_argument("--rounds", type=int, default=15, help="starts of each program; the median is reported")
    parser.add_argument("--seconds", type=float, default=5, help="how long to watch the idle window and the game")
    arguments = parser.parse_args()

    hitbox = [arguments.build / "hitbox", "--size", "1280x720"]
    with private_display():
        compare_start_up(hitbox, [arguments.build / "bare-window"], arguments.rounds)
        measure_idle(hitbox, arguments.seconds)
        for game in ("collector", "platformer"):
            measure_game(hitbox, game, arguments.seconds)


if __name__ == "__main__":
    main()
