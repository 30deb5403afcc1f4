"""The `pygame` that a learner's file imports: shapes and sprites work, and all the rest is inert."""
from collections.abc import Callable, Iterator
from typing import Any

from inert import Inert, PartlyInert
from pygame_rect import FRect, Rect
from pygame_vector import Vector2

# A picture's file cannot be read, so its size is made up. A shape's own numbers replace it before any test.
PICTURE_SIZE = (32, 32)


class Surface(Inert):
    def __init__(self, size: Any = PICTURE_SIZE, *_: Any, **__: Any) -> None:
        super().__init__("pygame.Surface")
        self._size = tuple(size) or PICTURE_SIZE

    def get_size(self) -> Any:
        return self._size

    def get_width(self) -> Any:
        return self._size[0]

    def get_height(self) -> Any:
        return self._size[1]

    width, height = property(get_width), property(get_height)

    def get_rect(self, **places: Any) -> Rect:
        rect = Rect((0, 0), self._size)
        for name, value in places.items():
            setattr(rect, name, value)
        return rect

    convert = convert_alpha = copy = Inert._same


class Sprite:
    rect: Any

    def __init__(self, *groups: Any) -> None:
        self.__groups: list[Group] = []
        self.add(*groups)

    def add(self, *groups: Any) -> None:
        for group in groups:
            if isinstance(group, Group):
                group.add(self)
            else:
                self.add(*group)

    def groups(self) -> list["Group"]:
        return list(self._memberships())

    def _memberships(self) -> list["Group"]:
        # A subclass often forgets to call this class's constructor.
        memberships: list[Group] = self.__dict__.setdefault("_Sprite__groups", [])
        return memberships

    def alive(self) -> bool:
        return bool(self._memberships())

    def kill(self) -> None:
        for group in self.groups():
            group.remove(self)

    def update(self, *_: Any, **__: Any) -> None:
        pass


class Group:
    def __init__(self, *sprites: Any) -> None:
        self._sprites: dict[Sprite, None] = {}
        self.add(*sprites)

    def add(self, *sprites: Any) -> None:
        for sprite in sprites:
            if not isinstance(sprite, Sprite):
                self.add(*sprite)
            elif sprite not in self._sprites:
                self._sprites[sprite] = None
                sprite._memberships().append(self)

    def remove(self, *sprites: Sprite) -> None:
        for sprite in sprites:
            if sprite in self._sprites:
                del self._sprites[sprite]
                sprite._memberships().remove(self)

    def sprites(self) -> list[Sprite]:
        return list(self._sprites)

    def __iter__(self) -> Iterator[Sprite]:
        return iter(self.sprites())

    def __len__(self) -> int:
        return len(self._sprites)


def collide_rect(left: Any, right: Any) -> Any:
    return left.rect.colliderect(right.rect)


def collide_circle(left: Any, right: Any) -> Any:
    def radius(sprite: Any) -> Any:
        return sprite.radius if hasattr(sprite, "radius") else 0.5 * Vector2(sprite.rect.size).length()

    return Vector2(left.rect.center).distance_squared_to(right.rect.center) <= (radius(left) + radius(right)) ** 2


def spritecollide(sprite: Any, group: Any, dokill: bool, collided: Callable[[Any, Any], Any] | None = None) -> Any:
    found = [other for other in group if (collided or collide_rect)(sprite, other)]
    for other in found if dokill else ():
        other.kill()
    return found


def spritecollideany(sprite: Any, group: Any, collided: Callable[[Any, Any], Any] | None = None) -> Any:
    return next(iter(spritecollide(sprite, group, dokill=False, collided=collided)), None)


class Mouse:
    NOWHERE = Inert("pygame.mouse.get_pos")
    place: Any = NOWHERE

    @staticmethod
    def buttons(*_: Any) -> Any:
        """Wherever it is put, it is clicked."""
        return Inert("pygame.mouse.get_pressed") if Mouse.place is Mouse.NOWHERE else (True, False, False)

    @staticmethod
    def moved_to_last_argument(function: Callable[..., Any]) -> Callable[..., Any]:
        def call(*arguments: Any) -> Any:
            *others, Mouse.place = arguments
            try:
                return function(*others)
            finally:
                Mouse.place = Mouse.NOWHERE

        return call


def make_pygame() -> Inert:
    def resized(_: Any, size: Any) -> Surface:
        return Surface(size)

    return PartlyInert(
        "pygame", Rect=Rect, FRect=FRect, Vector2=Vector2, Surface=Surface,
        rect=PartlyInert("pygame.rect", Rect=Rect, FRect=FRect),
        locals=PartlyInert("pygame.locals", Rect=Rect),
        math=PartlyInert("pygame.math", Vector2=Vector2, clamp=lambda value, low, high: max(low, min(value, high))),
        display=PartlyInert("pygame.display", set_mode=Surface),
        mouse=PartlyInert("pygame.mouse", get_pos=lambda: Mouse.place, get_pressed=Mouse.buttons),
        image=PartlyInert("pygame.image", load=lambda *_: Surface()),
        transform=PartlyInert("pygame.transform", scale=resized, smoothscale=resized),
        sprite=PartlyInert("pygame.sprite", Sprite=Sprite, Group=Group, collide_rect=collide_rect,
                           collide_circle=collide_circle, spritecollide=spritecollide,
                           spritecollideany=spritecollideany))
