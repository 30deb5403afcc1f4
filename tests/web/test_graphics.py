"""Graphics that go away, or are small."""
from selenium.webdriver import Keys

from browser import wait_for
from page_case import PageCase

LOSE_CONTEXT = """
    window.loser = document.querySelector('canvas').getContext('webgl').getExtension('WEBGL_lose_context');
    loser.loseContext();"""
SMALL_TEXTURES = """
    window.largestUpload = 0;
    const gl = WebGLRenderingContext.prototype;
    const { getParameter, texImage2D } = gl;
    gl.getParameter = function (name) { return name === this.MAX_TEXTURE_SIZE ? 512 : getParameter.call(this, name); };
    gl.texImage2D = function (...parameters) {
        largestUpload = Math.max(largestUpload, parameters[3], parameters[4]);
        texImage2D.apply(this, parameters);
    };"""


class Graphics(PageCase):
    def is_explaining(self):
        return self.browser.run("return !document.getElementById('message').hidden")

    def assert_orange_at(self, point):
        red, _, blue, _ = self.browser.colour_at(point)
        self.assertGreater(red, blue + 10, "A is drawn in orange")

    def test_a_lost_context_comes_back_with_the_work_whether_or_not_the_browser_restores_it(self):
        self.open("#view=sandbox")
        self.browser.keys("s", Keys.ARROW_LEFT)
        shapes = self.settled()["shapes"]
        self.browser.run("""
            window.explained = [];
            const message = document.getElementById('message');
            addEventListener('webglcontextlost', () => setTimeout(() => {
                explained.push(!message.hidden && message.textContent);
                if (explained.length === 1) loser.restoreContext();
            }), true);""")
        for losses in (1, 2):
            self.browser.run(LOSE_CONTEXT)
            wait_for(lambda: self.browser.run("return explained.length") == losses, lambda: "it was not lost")
            self.assertIn("Your work is safe", self.browser.run("return explained.at(-1)"))
            wait_for(lambda: not self.is_explaining(), lambda: "the picture did not come back")
            self.assertEqual(self.settled()["shapes"], shapes)
            self.assert_orange_at(self.grip_and_target()[0])
        self.browser.drag(*self.grip_and_target())
        self.assertTrue(self.settled()["hit"])

    def test_nothing_passes_the_largest_texture(self):
        self.browser.before_each_page(SMALL_TEXTURES)
        self.open("#view=sandbox")
        self.browser.keys(Keys.CONTROL, "++++++")
        self.browser.keys(Keys.CONTROL, "0")
        self.settled()
        self.assertEqual(self.browser.run("return largestUpload"), 512)
        # The canvas has fewer pixels than the window, and the pointer must allow for that.
        stretch = self.browser.run("return innerWidth / document.querySelector('canvas').width")
        self.assertGreater(stretch, 2)
        grip, target = ([side * stretch for side in point] for point in self.grip_and_target())
        self.assert_orange_at(grip)
        self.browser.drag(grip, target)
        self.assertTrue(self.settled()["hit"])
