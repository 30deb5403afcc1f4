"""The command line's contract, checked on the real program with no display."""
import json
import os
import re
import runpy
import subprocess
import tempfile
import tomllib
import unittest
import xml.etree.ElementTree as ElementTree
import zipfile
from pathlib import Path

FIXTURES = Path(__file__).resolve().parent.parent / "fixtures"


class CommandLine(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def hitbox(self, *arguments, code=0, **locale):
        environment = {key: value for key, value in os.environ.items() if "DISPLAY" not in key}
        environment.update({"LANGUAGE": "", "LC_MESSAGES": "", "LC_ALL": "" if locale else "C", **locale})
        result = subprocess.run([os.environ["HITBOX"], *map(str, arguments)], cwd=self.folder, env=environment,
                                capture_output=True, text=True, timeout=300)
        self.assertEqual(result.returncode, code, result.stdout + result.stderr)
        return result

    def test_the_language_comes_from_the_option_or_the_system(self):
        pair = ("explain", "circle:5,5,2", "rect:0,0,10,10")
        self.assertIn("CHOQUE", self.hitbox(*pair, LANG="es_AR.UTF-8").stdout)
        self.assertIn("CHOQUE", self.hitbox(*pair, "--language=ES").stdout)
        self.assertEqual(self.hitbox(*pair, "--language", "en", LANG="es_ES").stdout, self.hitbox(*pair).stdout)
        self.assertEqual(self.hitbox(*pair, "--json", LANG="es_ES").stdout, self.hitbox(*pair, "--json").stdout)
        self.assertIn("unknown language 'xx'; use en, es", self.hitbox(*pair, "--language", "xx", code=2).stderr)
        (self.folder / "nl.po").write_text('msgid "HIT"\nmsgstr "RAAK"\nmsgid "Wrote {}"\nmsgstr "Klaar"\n')
        tried = self.hitbox(*pair, "--language", "nl.po")
        self.assertIn("RAAK", tried.stdout)
        self.assertIn("nl.po:3: warning:", tried.stderr)

    def test_a_teachers_course_is_translated_by_a_file_beside_it(self):
        self.hitbox("new-lesson", "mine")
        self.assertIn("0 translated", self.hitbox("translate", "mine", "pt-br").stdout)
        file = self.folder / "mine/pt_BR.po"
        file.write_text(file.read_text().replace('msgid "You"\nmsgstr ""', 'msgid "You"\nmsgstr "Você"'))
        self.assertIn("1 translated", self.hitbox("translate", "mine", "pt-BR").stdout)
        subprocess.run(["msgfmt", "--output-file=/dev/null", file], check=True)
        self.hitbox("export", "mine", "-o", "out.html", LANG="pt_BR.UTF-8")
        self.assertIn("Você", (self.folder / "out.html").read_text())
        file.write_text("msgid broken")
        self.assertIn("pt_BR.po:1:", self.hitbox("check-lessons", "mine", code=1).stdout)
        self.assertIn("pt_BR.po:1:", self.hitbox("translate", "mine", "pt-BR", code=2).stderr)
        self.assertEqual(file.read_text(), "msgid broken")

    def explained(self, *arguments):
        return json.loads(self.hitbox("explain", *arguments, "--json").stdout)

    def test_simulate_prints_a_line_after_each_step(self) -> None:
        world = FIXTURES / "scene/format-3-world.toml"
        steps = [json.loads(line) for line in self.hitbox("simulate", world, "--steps", 6, "--json").stdout.splitlines()]
        self.assertEqual([step["step"] for step in steps], [1, 2, 3, 4, 5, 6])
        self.assertEqual(steps[0]["shapes"][0], {"x": 43, "y": 4.5, "velocity": [3, 0.5]})
        self.assertEqual(steps[0]["contacts"], [{"shape": 2, "tile": [0, 2], "response": "slide", "time": 0,
                                                 "normal": [0, -1], "point": [8, 32]}])
        self.assertIn("hero slides along tile 0, 2", self.hitbox("simulate", world, "--steps", 1).stdout)
        self.assertIn("100000", self.hitbox("simulate", world, "--steps", 100001, code=2).stderr)

    def test_simulate_takes_a_world_and_a_method_as_options(self) -> None:
        world = ["rect:3,0,4,4", "--body", '1:velocity=[5,0],response="stop"', "--tiles", 'size=10,rows=[".#"]']
        for method, x in (("sweep", 6), ("undo", 3)):
            step = json.loads(self.hitbox("simulate", *world, "--method", method, "--steps", 1, "--json").stdout)
            self.assertEqual(step["shapes"][0]["x"], x)

    def test_pairs_are_the_same_by_every_method(self) -> None:
        scene = self.folder / "scene.toml"
        scene.write_text('shapes = ["circle:52,20,3", "rect:0,0,9,9", "circle:48,20,3", "rect:9,0,9,9"]')
        for method in ["all", "grid", "sweep", "quadtree"]:
            answer = json.loads(self.hitbox("pairs", scene, "--method", method, "--cell", "25", "--json").stdout)
            self.assertEqual(answer["pairs"], [[1, 3]])
            self.assertEqual(answer["tests"], {"all": 6, "grid": 2, "sweep": 2, "quadtree": 6}[method])
        self.assertEqual(self.hitbox("pairs", scene, "--touching", "hit").stdout.splitlines()[:2], ["1 3", "2 4"])
        self.assertIn("'grid'", self.hitbox("pairs", scene, "--method", "gird", code=2).stderr)
        self.assertIn("--cell", self.hitbox("pairs", scene, "--cell", "0", code=2).stderr)

    def test_two_rectangles_as_json(self):
        answer = self.explained("rect:0,0,3,2", "rect:3,0,2,2")
        self.assertEqual((answer["test"], answer["hit"], answer["touching"]), ("rect-rect", False, "miss"))
        self.assertEqual(answer["checks"][0], {"left": 3, "op": "<=", "right": 3, "rejects": True, "reached": True})
        self.assertEqual([check["reached"] for check in answer["checks"]], [True, False, False, False])
        self.assertTrue(self.explained("rect:0,0,3,2", "rect:3,0,2,2", "--touching", "hit")["hit"])

    def test_a_circle_as_json_in_either_order(self):
        answer = self.explained("rect:0,0,10,10", "circle:13,14,5")
        self.assertEqual([answer[key] for key in ("test", "hit", "distance_squared", "radius_squared", "nearest")],
                         ["circle-rect", True, 25, 25, [10, 10]])

    def test_a_figure_shows_the_cure_and_the_compared_method(self):
        self.hitbox("export", "circle:2,0,1", "rect:0,4,4,1", "--move", "0,10", "--cure", "sweep",
                    "--compare", "radius-ignored", "-o", "out.svg")
        svg = (self.folder / "out.svg").read_text()
        self.assertIn("CAUGHT", svg)
        self.assertIn("Radius ignored", svg)

    def test_a_move_names_the_shapes_that_it_does_not_test(self):
        text = self.hitbox("explain", "rect:0,0,1,1", "rect:40,0,1,1", "wall=rect:9,0,1,1", "--move", "20,0").stdout
        self.assertIn("A passes through wall, because only B is tested.", text)

    def test_a_sweep_moves_the_first_shape(self):
        self.assertEqual(self.explained("circle:2,0,1", "rect:0,4,4,1", "--move", "0,10")["sweep"],
                         {"hit": True, "time": 0.3, "normal": [0, -1]})
        self.assertEqual(self.explained("rect:0,4,4,1", "circle:2,0,1", "--move", "-0,-10")["sweep"]["time"], 0.3)
        self.assertIsNone(self.explained("point:-9,0", "rect:0,0,2,2", "--move", "2,0")["sweep"]["time"])

    def test_a_scene_file_is_explained_in_words(self):
        text = self.hitbox("explain", FIXTURES / "scene/format-1.toml", "--pair", "1,2").stdout
        self.assertIn("40 - 10 + 20 = 50", text)
        self.assertIn("MISS", text)

    def test_an_engine_answers_beside_hitbox(self):
        pair = ("rect:0,0,10.9,10", "rect:10.2,0,10,10")
        answer = json.loads(self.hitbox("explain", *pair, "--engine", "PyGame", "--json").stdout)
        self.assertEqual((answer["hit"], answer["engine"]["name"], answer["engine"]["hit"]), (True, "pygame", False))
        self.assertIn("pygame cuts 10.9 to 10", self.hitbox("explain", *pair, "--engine", "pygame").stdout)

    def test_bad_input_gets_one_line_and_exit_2(self):
        (self.folder / "bad.toml").write_text('[[shape]]\nkind = "circle"\nradus = 1\n')
        cases = {
            "explain rect:4,4,-3,-3 point:0,0": "rect:1,1,3,3",
            "explain point:0,0 point:0,0 --engine godo": "did you mean 'godot'",
            "explain rect:nan,0,1,1 point:0,0": "finite",
            "explain cirle:0,0,1 point:0,0": "did you mean 'circle'",
            "explain rect:1,2,3 point:0,0": "rect:x,y,w,h",
            "explain point:2e6,0 point:0,0": "1,000,000",
            "explain point:0,0": "two shapes",
            "explain bad.toml": "bad.toml:3: unknown circle key 'radus'; did you mean 'radius'",
            "explain missing.toml": "missing.toml: there is no such file",
            "explain point:0,0 point:0,0 --jsno": "did you mean '--json'",
            "explain point:0,0 point:0,0 --touching maybe": "hit or miss",
            "explain point:0,0 point:0,0 --move 1": "two numbers",
            "explain point:0,0 point:0,0 --cure sweep": "--cure needs --move",
            "explain rect:0,0,1,1 rect:2,0,1,1 --compare circle-as-square": "cannot occur with these shapes",
            "explian": "did you mean 'explain'",
            "--page 9999": "no page 9999",
            "--size 10": "WIDTHxHEIGHT",
            "export --course -o out.svg": ".html",
            "export point:0,0 point:0,0": "--output",
            "check-lessons nowhere": "nowhere",
            "check-code a.js --task circle-rec": "did you mean 'circle-rect'",
            "rect:0,0,1,1 point:0,0": "hitbox explain",
        }
        for command, cause in cases.items():
            with self.subTest(command):
                result = self.hitbox(*command.split(), code=2)
                self.assertIn(cause, result.stderr)
                self.assertEqual((result.stdout, result.stderr.count("\n")), ("", 1))

    def test_help_and_version(self):
        self.assertIn("check-code", self.hitbox("--help").stdout)
        self.assertRegex(self.hitbox("--version").stdout, r"^hitbox \d+\.\d+\.\d+\n$")

    def test_exports(self):
        self.hitbox("export", "<a&b>=circle:13,14,5", "rect:0,0,10,10", "-o", "pair.svg")
        self.assertIn("A: <a&b>", ElementTree.parse(self.folder / "pair.svg").getroot().itertext())
        self.hitbox("export", "--course", "-o", "handout.html")
        self.assertIn("Answer key", (self.folder / "handout.html").read_text())

    def test_worksheets(self):
        def questions(*arguments):
            self.hitbox("export", *arguments, "-o", "sheet.html")
            html = (self.folder / "sheet.html").read_text()
            return [int(part.split(".")[0]) for part in html.split("<b>Question ")[1:]], "Answer key" in html

        self.assertEqual(questions("--course", "--pages", "20-29", "--no-answers"), (list(range(20, 30)), False))
        self.assertEqual(questions("--plan", FIXTURES / "plans/format-1.toml"), ([23, 21, 4], True))
        self.assertEqual(questions("--plan", "https://school.example/hitbox.html#plan=5,2&title=T"), ([5, 2], True))
        self.assertEqual(questions(FIXTURES / "lessons/format-1", "--pages", "2", "--key-only"), ([], True))
        for arguments, cause in ((["--pages", "200-300"], "there is no page"), (["--plan", "45"], "write '45-minutes'"),
                                 (["--pages", "67-69"], "the numbers jump from 66 to 70"),
                                 (["--plan", "lost.toml"], "lost.toml"), (["point:0,0", "--no-answers"], "for a course")):
            self.assertIn(cause, self.hitbox("export", *arguments, "-o", "sheet.html", code=2).stderr)

    def test_the_built_in_and_the_format_1_courses_have_no_faults(self):
        self.assertIn("no faults", self.hitbox("check-lessons").stdout)
        self.assertIn("no faults", self.hitbox("check-lessons", FIXTURES / "lessons/format-1").stdout)

    def test_a_new_lesson_works_is_never_overwritten_and_its_faults_exit_1(self):
        self.hitbox("new-lesson", "mine")
        self.hitbox("check-lessons", "mine")
        page = self.folder / "mine/010-first.md"
        page.write_text(page.read_text().replace("rect:80,40", "rect:70,40") + "\nYou: 箱 but Ωжé\n")
        self.hitbox("new-lesson", "mine", code=2)
        faults = self.hitbox("check-lessons", "mine", code=1).stdout
        self.assertRegex(faults, r"mine/010-first.md:\d+: the stored solution does not solve")
        self.assertRegex(faults, r"missing glyph.*U\+7BB1")

    def test_a_packed_course_stands_in_for_its_folder(self) -> None:
        self.hitbox("new-lesson", "mine")
        template = (FIXTURES.parent.parent / "app/platform/web/page.html").read_text()
        (self.folder / "hitbox.html").write_text(template)
        into_page = ("--page-file", "hitbox.html")
        self.hitbox("pack-lessons", "mine", "-o", "mine.zip")
        self.hitbox("pack-lessons", "mine.zip", "-o", "mine.html", *into_page)
        self.hitbox("pack-lessons", "mine.html", "-o", "again.zip")
        with zipfile.ZipFile(self.folder / "again.zip") as archive:
            self.assertEqual({name: archive.read(name) for name in archive.namelist()},
                             {f"mine/{path.name}": path.read_bytes() for path in (self.folder / "mine").iterdir()})
        handouts = set()
        for course in ("mine", "mine.zip", "mine.html"):
            self.assertEqual(self.hitbox("check-lessons", course).stdout, "2 pages, 2 with a task: no faults.\n")
            self.hitbox("export", course, "-o", "handout.html")
            handouts.add((self.folder / "handout.html").read_text())
        self.assertEqual(len(handouts), 1)
        self.assertIn("the course itself", self.hitbox("export", "mine.html", "-o", "./mine.html", code=2).stderr)

        (self.folder / "mine/030-half.md").write_text("+++\nnumber = ")
        self.assertIn("030-half.md:", self.hitbox("pack-lessons", "mine", "-o", "no.html", *into_page, code=1).stdout)
        self.assertFalse((self.folder / "no.html").exists())
        self.hitbox("pack-lessons", "mine", "-o", "draft.zip")
        self.assertIn(".zip or .html", self.hitbox("pack-lessons", "mine", "-o", "mine.pdf", code=2).stderr)

    def test_new_lessons_in_folders_of_one_name_have_different_ids(self):
        ids = set()
        for folder in ("a/lessons", "b/lessons"):
            self.hitbox("new-lesson", folder)
            self.assertEqual(self.hitbox("check-lessons", folder).stdout, "2 pages, 2 with a task: no faults.\n")
            ids.add(tomllib.loads((self.folder / folder / "course.toml").read_text())["id"])
        self.assertEqual(len(ids), 2)

    def test_new_lesson_prints_commands_that_can_be_pasted(self):
        self.assertIn("hitbox check-lessons 'my course'", self.hitbox("new-lesson", "my course").stdout)

    def test_warnings_exit_0_and_the_web_page_packs_what_was_checked(self):
        (self.folder / "mine/ch2").mkdir(parents=True)
        for number, name in enumerate(["1.MD", "2.md", "3.markdown", "ch2/4.md", "~$2.md", ".5.md"]):
            (self.folder / "mine" / name).write_text(f"+++\nnumber = {number}\ntitle = 'T'\n+++\n")
        for name in ("Course.TOML", "README.md", "scene.toml"):
            (self.folder / "mine" / name).write_text("")
        lines = self.hitbox("check-lessons", "mine").stdout.splitlines()
        self.assertRegex(lines[0], "^mine/3.markdown:1: warning: ")
        self.assertRegex(lines[1], "^mine/ch2/4.md:1: warning: ")
        self.assertIn('id = "folder:mine"', lines[2])
        self.assertEqual(lines[3:], ["2 warnings.", "2 pages, 0 with a task: no faults."])
        self.assertIn("3.markdown:1: warning", self.hitbox("export", "mine", "-o", "mine.html").stderr)

        packer = runpy.run_path(str(FIXTURES.parent.parent / "cmake/pack_page.py"))
        packed = json.loads(packer["course_json"](self.folder / "mine"))["files"]
        self.assertEqual([file["name"] for file in packed], ["1.MD", "2.md", "Course.TOML"])

    def test_loose_files_share_helpers_only_if_one_page_loads_them(self) -> None:
        test = "const f = (p, c) => span(p, c) < c.r"
        files = {"alone.js": test, "loaded.js": test, "page.html": '<script src="span.js"></script><script src="./loaded.js"></script>',
                 "span.js": "function span(p, q) { return Math.hypot(p.x - q.x, p.y - q.y) }"}
        for name, text in files.items():
            (self.folder / name).write_text(text)
        lines = self.hitbox("check-code", ".", "--task", "point-circle", "--json", code=1).stdout.splitlines()
        rows = {Path(row["file"]).name: row for row in map(json.loads, lines)}
        self.assertEqual(rows["loaded.js"]["verdict"], "passes")
        self.assertIn("f needs span", rows["alone.js"]["message"])

    def test_check_code_takes_a_folder_and_a_convention(self):
        files = {"class/one/game.js": "const f = (p, c) => span(p, c) < c.r / 2",
                 "class/one/lib/span.js": "function span(p, q) { return Math.hypot(p.x - q.x, p.y - q.y) }",
                 "class/two/game.js": "const f = (p, c) => span(p, c) < c.r / 2",
                 "class/Three.java": "class Three {}", "class/notes.txt": "none"}
        for name, text in files.items():
            (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
            (self.folder / name).write_text(text)

        def rows(*options):
            lines = self.hitbox("check-code", "class", "--task", "point-circle", "--json", *options, code=1).stdout
            return [(row["file"], row["verdict"], row["language"], row["right_if"])
                    for row in map(json.loads, lines.splitlines())]

        self.assertEqual(rows(), [("class/one/game.js", "fails", "javascript", "diameters"),
                                  ("class/two/game.js", "error", "javascript", None),
                                  ("class/Three.java", "error", "java", None)])
        self.assertEqual(rows("--assume", "diameters")[0][1], "passes")

    def test_class_reads_an_export_and_its_unpacked_folder_alike(self) -> None:
        export = FIXTURES / "class/moodle.zip"
        with zipfile.ZipFile(export) as archive:
            archive.extractall(self.folder / "unpacked")
        for source in (export, "unpacked"):
            result = self.hitbox("class", source, "--json", code=1)
            rows = [json.loads(line) for line in result.stdout.splitlines()]
            self.assertEqual([row["learner"] for row in rows], ["Cut Short", "José Muñoz", "Zoë Example"])
            self.assertEqual((sorted(rows[2]["done"]), rows[2]["shown"]), (["four-numbers", "welcome"], ["shadows"]))
            self.assertIn("welcome", rows[1]["done"])
            self.assertRegex(result.stderr, r"^hitbox: .*Cut Short_13.*progress.json:.*\n$")
        lines = self.hitbox("check-code", export, "--task", "point-circle", "--json", code=1).stdout.splitlines()
        self.assertEqual([(row["learner"], row["mistake"]) for row in map(json.loads, lines)],
                         [("Zoë Example", None), ("José Muñoz", "diameter-as-radius"), ("Cut Short", None)])

    def test_class_writes_sheets_and_refuses_what_is_no_class(self) -> None:
        self.hitbox("class", FIXTURES / "progress/format-2.json", "--feedback", "sheets.html")
        self.assertIn("<h1>Zoë Example</h1>", (self.folder / "sheets.html").read_text())
        (self.folder / "empty").mkdir()
        (self.folder / "text.zip").write_text("no zip")
        for path, cause in (("absent", "no such file"), ("empty", "no Hitbox progress"), ("text.zip", "not a zip")):
            self.assertIn(cause, self.hitbox("class", path, code=2).stderr)

    def test_check_code_reports_each_file(self):
        (self.folder / "right.js").write_text("const f = (p, c) => Math.hypot(p.x - c.x, p.y - c.y) < c.r")
        (self.folder / "wrong.js").write_text("const f = (p, c) => Math.hypot(p.x - c.x, p.y - c.y) < 2 * c.r")
        lines = self.hitbox("check-code", "wrong.js", "absent.js", "right.js", "--task", "point-circle", "--json", code=1)
        rows = [json.loads(line) for line in lines.stdout.splitlines()]
        self.assertEqual([(row["verdict"], row["mistake"]) for row in rows],
                         [("fails", "diameter-as-radius"), ("error", None), ("passes", None)])
        self.hitbox("check-code", "right.js", "--task", "point-circle", "--csv")
        self.hitbox("check-code", "right.js", "--task", "point-circle", "--touching", "hit", code=1)

    def test_output_that_cannot_be_written_exits_2(self):
        (self.folder / "f.js").write_text("const f = (a, b) => true")
        (self.folder / "full.svg").symlink_to("/dev/full")
        self.assertIn("no space", self.hitbox("export", "point:0,0", "point:1,1", "-o", "full.svg", code=2).stderr)
        check = "check-code f.js --task rect-rect"
        commands = [check, f"{check} --csv", f"{check} --json", "explain point:0,0 point:1,1", "--help", "--version",
                    "export point:0,0 point:1,1 -o out.svg", "new-lesson $(mktemp -d -p .)", "check-lessons mine"]
        self.hitbox("new-lesson", "mine")
        for command in commands:
            for redirection in (">/dev/full", ">&-"):
                with self.subTest(command, redirection=redirection):
                    result = subprocess.run(f'"$HITBOX" {command} {redirection}', shell=True, cwd=self.folder,
                                            stderr=subprocess.PIPE, text=True, timeout=300)
                    self.assertEqual(result.returncode, 2)
                    self.assertRegex(result.stderr, r"^hitbox: the output could not be written: .*\n$")

    def test_a_latin_1_file_name_is_reported_in_utf_8(self):
        names = [os.fsdecode(name) for name in (b"Jos\xe9.js", b"No\xebl.js")]
        (self.folder / names[0]).write_text("const f = (a, b) => true")
        for form in ([], ["--json"], ["--csv"]):
            text = self.hitbox("check-code", *names, "--task", "rect-rect", *form, code=1).stdout
            self.assertIn("José.js", text)
            self.assertIn("Noël.js: cannot open", text)
        self.assertTrue(text.startswith("file,"))
        marked = self.hitbox("check-code", *names, "--task", "rect-rect", "--csv-bom", code=1).stdout
        self.assertEqual(marked, "\ufeff" + text)

    def test_a_printed_command_can_be_pasted(self):
        for folder in ("Zoë's course", "$HOME; *", "-dash", "explain", os.fsdecode(b"le\xe7ons\n1")):
            with self.subTest(folder):
                printed = self.hitbox("new-lesson", "--", folder).stdout
                for start, end in ((r"(?!check-lessons)", "opens it"), ("check-lessons ", "checks it")):
                    word = re.search(f"  hitbox {start}(.*?) +{end}", printed)[1]
                    given = os.fsdecode(subprocess.check_output(["bash", "-c", f"printf %s {word}"]))
                    self.assertTrue((self.folder / given).samefile(self.folder / folder))
                    self.assertIn("no faults", self.hitbox("check-lessons", given).stdout)

    def test_a_word_processors_characters_are_accepted_or_named(self):
        (self.folder / "f.js").write_text("const f = (a, b) => true")
        cases = {
            "explain point:0,0 point:0,0 –json": "dash",
            "explain point:0,0 point:0,0 ––json": "dash",
            "explain point:0,0 point:0,0 --touching\u00a0hit": "no-break space",
            "explain\u00a0point:0,0 point:0,0": "no-break space",
            "explain point:0,0 point:0,0 --touching “hit”": "curly quote",
            "explain point:0,0 point:0,0 --move 0,5,1,5": "decimals with a point",
            "explain “my scene.toml”": "curly quote",
            "export point:0,0 point:0,0 -o “out.svg”": "curly quote",
            "check-code f.js —task rect-rect": "dash",
            "check-code f.js --task ‘rect-rect’": "curly quote",
            "check–code f.js --task rect-rect": "dash",
            "--page “3”": "curly quote",
        }
        for command, cause in cases.items():
            with self.subTest(command):
                self.assertIn(cause, self.hitbox(*command.split(" "), code=2).stderr)
        for command, cause in {"–csv": "dash", "--function “f”": "curly quote"}.items():
            self.assertIn(cause, self.hitbox("check-code", "f.js", *command.split(), "--task", "rect–rect", code=1).stdout)
        moving = ("point:0,0", "rect:1,-1,2,2", "--move", "2,0", "--fps")
        self.assertEqual(self.explained(*moving, "59,94"), self.explained(*moving, "59.94"))
        self.assertNotIn("curly", self.hitbox("explain", "Zoë’s=point:0", "point:0,0", code=2).stderr)


if __name__ == "__main__":
    unittest.main()
