"""The kinds of shape: what can be read from each, under which names, and how each may be spread over parameters.

To teach the harness a kind, add it to KINDS.
"""
import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

from habits import Habits
from numpy_module import Table
from pygame_module import Surface
from pygame_rect import exact_rect

Numbers = tuple[Any, ...]  # One shape of one case, in the order of its fields.
Reader = Callable[[Numbers], Any]
MakeVector = Callable[[float, float], Any]
WHOLE = "shape"  # The role of a parameter that takes all of a shape.


@dataclass(frozen=True)
class Kind:
    words: str  # A pattern for the names that people give to such a shape.
    roles: dict[str, str]  # Each worked out from the fields and the other roles. A field of that name comes first.
    names: dict[str, str]  # For each role, what else it is called, in lower case and without underscores.
    forms: list[str]  # As parameters or as a tuple, the likeliest first.
    odd_forms: str = ""  # Used only where names ask for them, since a slip in a usual form could pass as one.
    beside_whole: str = ""  # Roles that may have parameters of their own, after one for the whole shape.


class CornerList(list[Any]):
    """A polygon's corners, which also serve where the polygon was wanted, as in `for shape in (a, b)`."""

    corners = points = vertices = property(lambda corners: corners)


def forms(text: str) -> list[str]:
    return [form.strip() for form in text.split("|")]


PLACE_NAMES = {"x": "posx xpos positionx xposition xcor xcoord locx px lng lon longitude",
               "y": "posy ypos positiony yposition ycor ycoord locy py lat latitude",
               "position": "pos location loc xy coords cords coord coordinates point p"}
CENTRE_NAMES = {"centre": "center centro c middle centerpoint centerpos", "centre_x": "centerx cx xcenter xc midx",
                "centre_y": "centery cy ycenter yc midy"}
BOX_NAMES = {"box": "rect rectangle hitbox hitrect bounds bbox boundingbox aabb collisionrect collisionbox",
             "picture": "image img sprite surface surf texture"}
BOX_ROLES = {"position": "vector(x, y)", "centre": "vector(centre_x, centre_y)"}
ENDS = {"start": "vector(x1, y1)", "end": "vector(x2, y2)", "points": "[start, end]"}
END_NAMES = {"start": "a p1 p point1 startpoint startpos begin v1", "end": "b p2 q point2 endpoint endpos v2",
             "x1": "startx ax", "y1": "starty ay", "x2": "endx bx", "y2": "endy by"}

KINDS = {
    "point": Kind(
        r"^p$|^pt|point|pos|mouse|click|vec|coord",
        {**BOX_ROLES, "centre_x": "x", "centre_y": "y"}, {**PLACE_NAMES, **CENTRE_NAMES}, forms("x y")),
    "circle": Kind(
        r"^c$|circ|ball|disc|disk|sphere",
        {**BOX_ROLES, "centre_x": "x", "centre_y": "y", "diameter": "2 * radius", "size": "radius", "origin_x": "0",
         "origin_y": "0", "radius_squared": "radius * radius", "picture": "Surface((2 * radius, 2 * radius))",
         "box": "exact_rect(x - radius, y - radius, 2 * radius, 2 * radius)"},
        {**PLACE_NAMES, **CENTRE_NAMES, "box": "rect", "diameter": "d diam", "radius_squared": "radius2 radiussq rsq",
         "picture": "image img",
         "radius": "r rad circleradius collisionradius hitradius hitboxradius raio radio rayon"},
        forms("x y radius | position radius"), "x y diameter | position diameter | radius position | radius x y"),
    "rect": Kind(
        r"^r$|rect|box|paddle|wall|bounds|brick|platform|button|square|aabb",
        {**BOX_ROLES, "origin_x": "0", "origin_y": "0", "origin": "vector(origin_x, origin_y)", "angle": "0",
         "left": "x - origin_x", "top": "y - origin_y", "right": "left + width", "bottom": "top + height",
         "half_width": "width / 2", "half_height": "height / 2", "half_size": "vector(half_width, half_height)",
         "centre_x": "left + half_width", "centre_y": "top + half_height", "size": "vector(width, height)",
         "top_left": "vector(left, top)", "bottom_right": "vector(right, bottom)",
         "edges": "[left, top, right, bottom]", "spans": "[left, right, top, bottom]",
         "box": "exact_rect(left, top, width, height)", "picture": "Surface((width, height))"},
        {**PLACE_NAMES, **CENTRE_NAMES, **BOX_NAMES, "width": "w wid sizex xsize largura ancho largeur breite",
         "height": "h hei sizey ysize altura alto hauteur hoehe", "left": "l x0 x1 minx xmin",
         "top": "t y0 y1 miny ymin", "edges": "bb xyxy ltrb",
         "right": "x2 maxx xmax", "bottom": "y2 maxy ymax", "half_width": "hw halfw", "half_height": "hh halfh",
         "half_size": "half halfextents", "size": "dims dimensions dim",
         "top_left": "min p1 point1 minpoint corner upperleft", "bottom_right": "max p2 point2 maxpoint lowerright",
         "origin_x": "ox offsetx", "origin_y": "oy offsety",
         "origin": "offset", "angle": "rotation rot"},
        forms("x y width height | left top right bottom | left right top bottom | x width y height | position size |"
              "position width height | x y size | top_left bottom_right | x y width height origin_x origin_y |"
              "x y origin_x origin_y width height | position size origin | x y width height angle |"
              "x y width height origin_x origin_y angle | position size angle"),
        "x y height width | width height x y | top bottom left right | top left bottom right | top right bottom left"),
    "box": Kind(
        r"^[rb]$|rect|box|obb",
        {**BOX_ROLES, "centre_x": "x", "centre_y": "y", "half_width": "width / 2", "half_height": "height / 2",
         "origin_x": "half_width", "origin_y": "half_height", "half_size": "vector(half_width, half_height)",
         "size": "vector(width, height)", "radians": "angle * 3.141592653589793 / 180"},
        {**PLACE_NAMES, **CENTRE_NAMES, "width": "w wid sizex", "height": "h hei sizey", "half_width": "hw halfw",
         "half_height": "hh halfh", "half_size": "half halfextents extents", "size": "dims dimensions dim",
         "angle": "rotation rot theta degrees deg angledeg angledegrees", "radians": "anglerad angleradians"},
        forms("x y width height angle | position width height angle | position size angle | x y angle width height")),
    "segment": Kind(r"^[sl]$|seg|line|edge|wall", ENDS, END_NAMES, forms("x1 y1 x2 y2 | start end")),
    "capsule": Kind(r"caps", ENDS, {**END_NAMES, "radius": "r"}, forms("x1 y1 x2 y2 radius | start end radius")),
    "ray": Kind(
        r"^r$|ray", {"position": "vector(x, y)", "direction": "vector(dx, dy)"},
        {"position": "origin start pos o p", "direction": "dir d", "x": "ox originx", "y": "oy originy",
         "dx": "dirx directionx", "dy": "diry directiony"},
        forms("x y dx dy | position direction")),
    "polygon": Kind(r"poly|vert|points|pts|corners|shape",
                    {"points": "CornerList(map(vector, n[::2], n[1::2]))", "table": "Table(zip(n[::2], n[1::2]))"},
                    {"points": "vertices verts corners pts vertexes"}, forms("points")),
}

# For the tasks whose functions return numbers.
KINDS["velocity"] = replace(KINDS["point"], words=r"^[vd]$|vel|speed|dir|move|incom",
                            names={"x": "vx dx", "y": "vy dy"})
KINDS["normal"] = replace(KINDS["point"], words=r"^n$|norm", names={"x": "nx", "y": "ny"})
KINDS["mover"] = Kind(
    r"^a$|mov|player|ball|bullet", {**KINDS["rect"].roles, "velocity": "vector(vx, vy)"},
    {**KINDS["rect"].names, "vx": "dx velx velocityx speedx xspeed xvel changex", "velocity": "vel v move delta",
     "vy": "dy vely velocityy speedy yspeed yvel changey"},
    forms("x y width height vx vy | position size velocity"), beside_whole="velocity | vx vy")

# Sizes that tell one kind from another. A shape never has those of another kind, even if its class does.
TELLING_NAMES = {"r", "radius", "w", "h", "width", "height"}

# Words that add nothing to a name, as in `button_x` and `left_side`.
FILLER = re.compile(r"\b(get|rect|rectangle|box|button|btn|ball|circle|player|enemy|paddle|sprite|obj|object|entity|"
                    r"hitbox|collider|side|edge|coord|coordinate|point|my|m|init|initial|world)\b| ")

# `ballrect` is a thing's whole box, and `top_rect` is not.
BOX_OF_A_PART = re.compile("top|bot|upper|lower|left|right|text|label|head|feet|foot|screen|collide|inner")


@cache
def words_of(name: str) -> str:
    """`rectX2` as "rect x2"."""
    return re.sub(r"[_ ]+", " ", re.sub(r"([a-z])([A-Z])", r"\1 \2", name).lower()).strip()


@cache
def plain_name(name: str) -> str:
    """`getLeft`, `get_left` and `_Box__left` are all "left"."""
    return re.sub(r"^get(?=.)", "", name.rpartition("__")[2].replace("_", "").lower())


class Shape:
    """A kind, with the fields that Hitbox sends for it in this task. Get one from shape_of()."""

    def __init__(self, kind: str, fields: tuple[str, ...]) -> None:
        self.id = kind
        self.kind = KINDS[kind]
        self.fields = fields
        self.is_place = fields == ("x", "y")
        self.formulas = {**self.kind.roles, **{name: f"n[{index}]" for index, name in enumerate(fields)}}
        self.roles = {name: role for role, names in self.kind.names.items() for name in names.split()}
        self.roles.update({plain_name(role): role for role in self.formulas})
        self.roles.update({name[0]: name for name in ("width", "height") if name in fields})
        self.forms, odd_forms = ([form.split() for form in listed if self.is_complete(form.split())]
                                 for listed in (self.kind.forms, forms(self.kind.odd_forms)))
        self.all_forms = self.forms + odd_forms

    def role_named(self, name: str) -> str | None:
        plain = plain_name(name)
        if plain == "origin" and Habits.origin_is_place and "x" in self.fields and "origin_x" not in self.fields:
            return "position"
        if "edges" in self.formulas:
            if name in Habits.edge_lists:
                return Habits.edge_lists[name]
            if Habits.counts_from_zero and plain in ("x1", "y1"):
                return "right" if plain == "x1" else "bottom"
            if Habits.size_is_number and plain == "size" and "size" not in self.fields:
                return "width"
            if plain not in self.roles and plain.endswith(("rect", "hitbox")):
                return None if BOX_OF_A_PART.search(plain) else "box"
        return self.roles.get(plain) or self.roles.get(plain_name(FILLER.sub("", words_of(name))))

    @cache
    def formula(self, role: str) -> str:
        def expand(word: re.Match[str]) -> str:
            return f"({self.formula(word[0])})" if word[0] in self.formulas else word[0]

        return re.sub(r"\b[a-z_]\w*", expand, self.formulas[role]).replace(" - (0)", "")

    def is_vector(self, role: str) -> bool:
        return self.formula(role).startswith("vector")

    def fields_of(self, roles: list[str]) -> set[str]:
        formulas = " ".join(map(self.formula, roles))
        return {self.fields[int(index)] for index in re.findall(r"n\[(\d+)\]", formulas)}

    def is_complete(self, roles: list[str]) -> bool:
        """Whether these roles say all there is to say about the shape."""
        given = self.fields_of(roles)
        if "size" in self.fields and given & {"size", "radius", "diameter", "width"}:
            given |= {"size", "radius", "diameter", "width", "height"}
        return bool(roles) and given >= set(self.fields)

    @cache
    def reader(self, roles: str, vector: MakeVector) -> Reader:
        """For one role, or for a tuple of several with spaces between them."""
        formula = ", ".join(map(self.formula, roles.split()))
        read: Reader = eval(f"lambda n: ({formula})", {"vector": vector, "exact_rect": exact_rect, "Surface": Surface,
                                                       "CornerList": CornerList, "Table": Table})
        return read

    def example(self) -> Numbers:
        return (11.5, 23.25, 6, 10, 1, 2, 3, 4)[:len(self.fields) or 6]


shape_of = cache(Shape)
