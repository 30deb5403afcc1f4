"""The stand-ins for pygame and numpy give what the real libraries give, on seeded arguments."""
import os
import random
import sys
import unittest
from pathlib import Path

import numpy

os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "app/checker/python"))
import pygame  # noqa: E402
from inert import NotProvided, Phase  # noqa: E402
from numpy_module import make_numpy  # noqa: E402
from pygame_module import make_pygame  # noqa: E402

PLACES = "x y w h left top right bottom width height centerx centery".split()
CORNERS = "size center topleft topright bottomleft bottomright midtop midbottom midleft midright".split()
RECT_LINES = [
    "r", "bool(r)", "r == s", "r[2], r[:2], len(r)", "pg.Rect((a, b), (c, d))", "pg.Rect([a, b, c, d])", "pg.Rect(r)",
    "pg.Rect(a, b)", "pg.Rect('1', 2, 3, 4)", "r.colliderect(s)", "r.colliderect(a, b, c, d)", "r.contains(s)",
    "r.collidepoint(a, b)", "r.collidepoint((a, b))", "r.collidepoint(v)", "r.collidepoint(a)", "r.move(a, b)",
    "r.inflate(a, b)", "r.union(s)", "r.move_ip(a, b), r", "r.inflate_ip(a, b), r", "r.normalize(), r", "r.copy()",
    "r.collidelist([s, r])", "r.collidelistall([s, r, s])", "r.radius", "setattr(r, 'radius', 1)",
    *(f"r.{name}" for name in PLACES + CORNERS), *(f"setattr(r, '{name}', a), r" for name in PLACES),
    *(f"setattr(r, '{name}', (a, b)), r" for name in CORNERS)]
SOLID_RECT_LINES = ["r.clip(s)", "r.clamp(s)", "r.clamp_ip(s), r", "pg.Surface(r.size).get_rect(center=(a, b))"]
VECTOR_LINES = [
    "pg.Vector2()", "pg.Vector2(a)", "pg.math.Vector2((a, b))", "v + w", "v - (a, b)", "(a, b) - v", "v * a", "a * v",
    "v * w", "v / a", "v // 2", "-v", "v == w", "bool(v)", "v[1], len(v), v.xy", "v + 1", "v.dot(w)", "v.cross(w)",
    "v.length()", "v.magnitude_squared()", "v.distance_to(w)", "v.distance_squared_to((a, b))", "v.normalize()",
    "v.rotate(a * 45)", "v.rotate_rad(a)", "v.reflect(w)", "v.project(w)", "v.lerp(w, a)", "v.angle_to(w)",
    "v.as_polar()", "v.scale_to_length(a), v", "v.normalize_ip(), v", "str(v), repr(v)"]
SPRITE_LINES = [
    "pg.sprite.collide_rect(p, q)", "pg.sprite.collide_circle(p, q)", "r.colliderect(q)", "p.alive(), q.alive()",
    "setattr(p, 'radius', 2), pg.sprite.collide_circle(p, q)", "pg.sprite.spritecollideany(p, group) is q",
    "len(pg.sprite.spritecollide(p, group, True)), len(group), q.alive()"]
NUMPY_LINES = [
    "m + n", "m - a", "a - m", "m * n", "m / n", "m ** 2", "-m", "abs(m)", "m @ n", "m.dot(n)", "np.cross(m, n)",
    "np.linalg.norm(m - n)", "np.sqrt(a)", "np.hypot(a, b)", "np.clip(m, n, n + 2)", "np.maximum(m, 0)", "np.sign(a)",
    "np.all(m < n), (m >= n).any()", "bool(m < n)", "np.sum(np.square(m))", "np.array([m, n]) @ m", "m == n",
    "np.array([m, n])[:, 0].min()", "np.array([m, n]) - m", "m + np.array([1, 2, 3])", "np.array(m, dtype=int)"]


def plain(value):
    if hasattr(value, "__len__") and not isinstance(value, str) and getattr(value, "ndim", 1):
        return [plain(item) for item in value]
    return value if value is None or isinstance(value, str) else f"{float(value) + 0:.12g}"


def outcome(line, libraries, numbers):
    pg, np = libraries
    a, b, c, d = numbers[8:]
    r, s = pg.Rect(*numbers[:4]), pg.Rect(*numbers[4:8])
    p, q = pg.sprite.Sprite(), pg.sprite.Sprite()
    p.rect, q.rect = r, s
    scope = dict(pg=pg, np=np, a=a, b=b, c=c, d=d, r=r, s=s, p=p, q=q, group=pg.sprite.Group(q), v=pg.Vector2(b, c),
                 w=pg.Vector2(c, d), m=np.array([b, c]), n=np.array([d, a]))
    try:
        return plain(eval(line, scope))
    except Exception as error:
        return type(error).__name__


class StandIns(unittest.TestCase):
    def agree(self, lines, lowest=-6):
        chance = random.Random(1)
        ours = make_pygame(), make_numpy()
        numpy.seterr(all="ignore")
        for line in lines:
            with self.subTest(line):
                code = compile(line, line, "eval")
                for _ in range(100):
                    numbers = [chance.randint(lowest, 6) + chance.choice((0, 0, 0.25, 0.75)) for _ in range(12)]
                    self.assertEqual(outcome(code, ours, numbers), outcome(code, (pygame, numpy), numbers), numbers)

    def test_rect(self):
        self.agree(RECT_LINES)
        self.agree(SOLID_RECT_LINES, lowest=1)

    def test_vector(self):
        self.agree(VECTOR_LINES)

    def test_sprites(self):
        self.agree(SPRITE_LINES, lowest=0)

    def test_numpy(self):
        self.agree(NUMPY_LINES)

    def test_frect_is_a_rect_that_keeps_fractions(self):
        # Debian's pygame has no FRect, so it is compared with a Rect of eight times the size.
        chance = random.Random(2)
        for _ in range(300):
            first, second = ([chance.randint(1, 24) * 2 for _ in range(4)] for _ in range(2))
            small, other = (make_pygame().FRect([number / 8 for number in numbers]) for numbers in (first, second))
            large = pygame.Rect(first)
            self.assertEqual(small.colliderect(other), large.colliderect(second))
            self.assertEqual([number * 8 for number in (*small.clip(other), *small.center)],
                             [*large.clip(second), *large.center])

    def test_the_rest_does_nothing_but_decides_no_answer(self):
        pg = make_pygame()
        self.assertEqual(list(pg.event.get()), [])
        self.addCleanup(setattr, Phase, "testing", False)
        Phase.testing = True
        pg.mixer.Sound("hit.wav").play()
        with self.assertRaisesRegex(NotProvided, "pygame.mouse.get_pos"):
            pg.mouse.get_pos()[0] + 1 < 2
