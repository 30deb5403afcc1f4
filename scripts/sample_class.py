"""Writes a made-up class as Moodle would export it, to try the teacher's desk on: sample_class.py OUT.zip"""
import json
import random
import sys
import tomllib
import zipfile
from pathlib import Path
from typing import Any

LESSONS = Path(__file__).resolve().parent.parent / "lessons"
LEARNERS = 24
OUTCOMES = {"solved": 14, "hinted": 4, "shown": 1, "skipped": 1}
HOMEWORK = """function circleHitsRect(c, r) {{
  const dx = c.x - Math.max(r.x, Math.min(c.x, r.x + r.width));
  const dy = c.y - Math.max(r.y, Math.min(c.y, r.y + r.height));
  return {};
}}
"""
CONDITIONS = {
    "dx * dx + dy * dy <= c.radius * c.radius": 4,
    "Math.abs(dx) <= c.radius && Math.abs(dy) <= c.radius": 2,
    "dx * dx + dy * dy <= c.radius": 1,
}

Table = dict[str, Any]


def tasks_by_page_id() -> dict[str, Table]:
    tasks = {}
    for page in sorted(LESSONS.glob("0[0-3]*.md")):
        front_matter = page.read_text(encoding="utf-8").split("+++")[1]
        tasks[page.stem.partition("-")[2]] = tomllib.loads(front_matter)["task"]
    return tasks


def pick(weights: dict[str, int], dice: random.Random) -> str:
    return dice.choices(list(weights), list(weights.values()))[0]


def task_record(task: Table, dice: random.Random) -> Table:
    record: Table = {"outcome": pick(OUTCOMES, dice), "attempts": 1}
    options = task["option"] if task.get("kind") == "choice" else []
    wrong_options = [place for place, option in enumerate(options) if not option.get("correct")]
    if wrong_options and record["outcome"] != "solved":
        record["wrong_options"] = [dice.choice(wrong_options)]
    return record


def hand_in(learner: str, tasks: dict[str, Table], dice: random.Random) -> Table:
    seen = list(tasks)[:dice.randint(18, len(tasks))]
    records = {page: task_record(tasks[page], dice) for page in seen}
    done = [page for page in seen if records[page]["outcome"] in ("solved", "hinted")]
    return {"format": 2, "learner": learner, "courses": {"hitbox": {"seen": seen, "done": done, "tasks": records}}}


def main() -> None:
    dice = random.Random(1)
    tasks = tasks_by_page_id()
    with zipfile.ZipFile(sys.argv[1], "w", zipfile.ZIP_DEFLATED) as export:
        for number in range(1, LEARNERS + 1):
            learner = f"Learner {number:02}"
            folder = f"{learner}_{number}_assignsubmission_file"
            export.writestr(f"{folder}/hitbox.json", json.dumps(hand_in(learner, tasks, dice)))
            export.writestr(f"{folder}/game.js", HOMEWORK.format(pick(CONDITIONS, dice)))


if __name__ == "__main__":
    main()
