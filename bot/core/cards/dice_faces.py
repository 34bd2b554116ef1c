"""The names and pictures of the dice emoji.

A success is solid and a failure hollow, and an added die has a plus, so colour is never needed.
An emoji is uploaded only if its name is missing: to change a picture, change its name.
"""

import io
from dataclasses import dataclass
from typing import Literal

SIZE = 128
_SCALE = 2
"""It is drawn larger and shrunk, which smooths the edges."""

Look = Literal["", "hit", "miss"]

_OUTLINES = {
    4: ((64, 2), (127, 122), (1, 122)),
    6: ((10, 10), (118, 10), (118, 118), (10, 118)),
    8: ((64, 0), (128, 64), (64, 128), (0, 64)),
    10: ((64, 2), (124, 46), (124, 88), (64, 126), (4, 88), (4, 46)),
    12: ((64, 2), (126, 48), (103, 123), (25, 123), (2, 48)),
}
_FILLS = {4: "#ffb86b", 6: "#f2f3f5", 8: "#8fd3ff", 10: "#d3b5ff", 12: "#ff9fb8"}
_INK = "#16171a"
_HIT = "#57e389"
_MISS = "#858b96"
"""It can be read on Discord's dark theme and on its light one."""
_PLUS = "#ffd23f"


@dataclass(frozen=True)
class Face:
    sides: int
    number: int
    look: Look = ""
    added: bool = False

    @property
    def name(self) -> str:
        """A screen reader says it, and it shows if the emoji has been deleted."""
        kind = self.look or f"d{self.sides}"
        return f"{kind}_{self.number}{'_added' if self.added else ''}"


_LOOKS: dict[Look, range] = {"hit": range(8, 11), "miss": range(1, 10)}
ALL = (
    *(
        Face(10, number, look, added)
        for added in (False, True)
        for look, numbers in _LOOKS.items()
        for number in numbers
    ),
    *(Face(sides, number) for sides in _OUTLINES for number in range(1, sides + 1)),
)


def picture(face: Face) -> bytes:
    """Draw it as a PNG."""
    # Only a first start pays for this import.
    from PIL import Image, ImageDraw, ImageFont  # noqa: PLC0415

    def scaled(*points: tuple[int, int]) -> list[tuple[int, int]]:
        return [(x * _SCALE, y * _SCALE) for x, y in points]

    image = Image.new("RGBA", (SIZE * _SCALE, SIZE * _SCALE))
    draw = ImageDraw.Draw(image)
    is_hollow = face.look == "miss"
    fill = None if is_hollow else _HIT if face.look else _FILLS[face.sides]
    ink = _MISS if is_hollow else _INK
    outline = scaled(*_OUTLINES[face.sides])
    draw.polygon(outline, fill, ink, width=(7 if is_hollow else 3) * _SCALE)

    height = 66 if face.sides == 4 or face.number >= 10 else 78
    [middle] = scaled((64, {4: 84, 12: 69}.get(face.sides, 65)))
    font = ImageFont.load_default(height * _SCALE)
    draw.text(middle, str(face.number), ink, font, anchor="mm", stroke_width=2 * _SCALE)
    if face.added:
        draw.ellipse(scaled((78, 0), (127, 49)), _PLUS, _INK, width=2 * _SCALE)
        draw.line(scaled((87, 25), (118, 25)), _INK, width=8 * _SCALE)
        draw.line(scaled((103, 9), (103, 40)), _INK, width=8 * _SCALE)
    png = io.BytesIO()
    image.resize((SIZE, SIZE), Image.Resampling.LANCZOS).save(png, "PNG")
    return png.getvalue()
