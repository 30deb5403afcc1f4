"""Records the README's pictures from the real window: record.py HITBOX OUTPUT_FOLDER

Needs the packages of `./run test`, and imagemagick.
"""
import math
import subprocess
import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "tests" / "window"))
from desktop import Window, middle, x_server  # noqa: E402

# Where the circle's centre goes, and how many hundredths of a second it rests there.
STOPS = [((150, 25), 90), ((135, 50), 130), ((112, 62), 90), ((70, 38), 70), ((70, 45), 130), ((150, 25), 10)]


def main():
    program, output = (Path(argument).resolve() for argument in sys.argv[1:])
    with x_server() as display, tempfile.TemporaryDirectory() as folder:
        home = Path(folder)
        window = Window(program, display, home, "circle:150,25,25", "rect:20,70,100,60")
        state = window.settle()
        start, frames = middle(state["shapes"][0]["box"]), []

        def capture(place, delay):
            window.move(*(start[axis] + (place[axis] - STOPS[0][0][axis]) * state["zoom"] for axis in (0, 1)))
            time.sleep(0.15)
            frame = home / f"{len(frames)}.png"
            subprocess.run(["import", "-window", window.id, frame], env=window.environment, check=True)
            frames.extend(["-delay", str(delay), frame])

        with window.holding(*start):
            for (origin, rest), (target, _) in zip(STOPS, STOPS[1:]):
                steps = max(3, round(math.dist(origin, target) / 4))
                for step in range(steps):
                    capture([a + (b - a) * step / steps for a, b in zip(origin, target)], 7 if step else rest)
        window.close()
        subprocess.run(["convert", "-loop", "0", *frames, "+dither", "+map", "-layers", "Optimize", output / "drag.gif"], check=True)
        subprocess.run([program, "--page", "8", "--size", "1280x820", "--screenshot", output / "lesson.png"],
                       env=window.environment, check=True)
        subprocess.run([sys.executable, Path(__file__).with_name("sample_class.py"), home / "class.zip"], check=True)
        window = Window(program, display, home, "class.zip")
        window.until(lambda now: "class.tab.grid" in now["controls"] and "class.cancel" not in now["controls"])
        window.settle()
        subprocess.run(["import", "-window", window.id, output / "class.png"], env=window.environment, check=True)
        window.close()


if __name__ == "__main__":
    main()
