"""The desktop window's dealings with the system: displays, signals, sleep and full screen."""
import os
import signal
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

PROGRAM = os.environ["HITBOX_PROGRAM"]
# Only a guard against hanging: nothing waits this long unless it has failed.
PATIENCE_SECONDS = 60


class Desktop(unittest.TestCase):
    def setUp(self):
        self.home = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.state_file = self.home / "state.json"
        self.environment = {"HOME": str(self.home), "PATH": os.defpath, "HITBOX_STATE_FILE": str(self.state_file)}

    def start(self, *command, **options):
        process = self.enterContext(subprocess.Popen(command, env=self.environment, text=True, **options))
        self.addCleanup(process.terminate)
        return process

    def start_display(self, *flags):
        server = self.start("Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1400x1000x24", *flags,
                            stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        self.environment["DISPLAY"] = ":" + server.stdout.readline().strip()
        return server

    def start_window(self):
        self.start_display()
        # A shell leaves SIGINT ignored in a background job, and Hitbox respects that.
        program = self.start("env", "--default-signal", PROGRAM, "--size", "1100x700")
        self.wait_for(self.state_file.exists)
        return program

    def wait_for(self, condition):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not condition():
            self.assertLess(time.monotonic(), deadline, "gave up waiting")
            time.sleep(0.02)

    def xdotool(self, *arguments):
        return subprocess.check_output(["xdotool", *arguments], env=self.environment, text=True)

    def wait_for_size(self, size):
        self.wait_for(lambda: size in self.xdotool("search", "--name", "^Hitbox$", "getwindowgeometry"))

    def assert_refused(self, cause):
        result = subprocess.run([PROGRAM], env=self.environment, capture_output=True, text=True,
                                timeout=PATIENCE_SECONDS, check=False)
        self.assertEqual(result.returncode, 2)
        self.assertRegex(result.stderr, f"{cause}.*hitbox explain")

    def test_without_a_display_it_points_to_explain(self):
        self.assert_refused("there is no display")

    def test_without_opengl_it_points_to_explain(self):
        self.start_display("-extension", "GLX")
        self.assert_refused("OpenGL")

    def test_a_display_that_never_answers_is_given_up_on(self):
        server = self.start_display()
        server.send_signal(signal.SIGSTOP)
        self.addCleanup(server.send_signal, signal.SIGCONT)
        self.assert_refused("does not answer")

    def test_signals_end_it_cleanly(self):
        for number in (signal.SIGTERM, signal.SIGINT):
            with self.subTest(number.name):
                self.state_file.unlink(missing_ok=True)
                program = self.start_window()
                program.send_signal(number)
                self.assertEqual(program.wait(PATIENCE_SECONDS), 0)

    def test_it_stops_drawing_until_there_is_input(self):
        def draws_nothing_for_a_second():
            self.state_file.unlink(missing_ok=True)
            time.sleep(1)
            return not self.state_file.exists()

        self.start_window()
        self.wait_for(draws_nothing_for_a_second)
        self.xdotool("mousemove", "50", "300")
        self.wait_for(self.state_file.exists)

    def test_presenting_fills_the_screen_without_a_window_manager(self):
        self.start_window()
        self.xdotool("mousemove", "50", "300", "key", "F5")
        self.wait_for_size("1400x1000")
        self.xdotool("key", "F5")
        self.wait_for_size("1100x700")


if __name__ == "__main__":
    unittest.main()
