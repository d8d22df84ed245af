"""Faces for the characters who are not ponies. Each is a list of shapes, back to front."""

from PIL import Image

from bot.render.portrait import pale_sky
from bot.render.shapes import around, figure
from bot.render.theme import INK, mix, rgb

_Shape = tuple[str, str]
"""A path and its colour. A colour that ends in "-" strokes the path, and one in "." fills it with no edge."""
_BODY = "M28 104 C28 80 38 72 50 72 C62 72 72 80 72 104"
_MOUTH = "M41 69 C44 74 49 73 50 68 C51 73 56 74 59 69"


def _eyes(colour: str, y: int = 52, apart: int = 13, size: float = 7) -> list[_Shape]:
    def pair(share: float, dx: float = 0, dy: float = 0) -> str:
        return " ".join(
            f"O {x + dx} {y + dy} {size * share} {size * share * 1.2}" for x in (50 - apart, 50 + apart)
        )

    return [
        (pair(1), "ffffff"),
        (pair(0.78), f"{colour}."),
        (pair(0.5), "261a3c."),
        (pair(0.24, -2, -3), "ffffff."),
    ]


_TURTLE = [
    ("M6 104 C6 50 94 50 94 104", "4c8a4c"),
    ("M14 84 L30 90 30 104 M86 84 L70 90 70 104", "2c5a34-"),
    ("M38 104 L39 66 61 66 62 104", "9cc878"),
    ("O 50 50 26 23", "9cc878"),
    *_eyes("40342c", 46, 12, 6),
    ("M37 60 C44 67 56 67 63 60", "40602c-"),
]
_FACES: dict[str, list[_Shape]] = {
    "Cat": [
        (_BODY, "f6f4fa"),
        ("M22 48 L20 14 44 32 M78 48 L80 14 56 32", "f6f4fa"),
        ("M26 36 L25 23 35 31 M74 36 L75 23 65 31", "f6b8d6."),
        ("M12 62 L21 54 C22 22 78 22 79 54 L88 62 79 65 82 72 C66 86 34 86 18 72 L21 65", "f6f4fa"),
        ("M50 27 L37 18 37 33 M50 27 L63 18 63 33 O 50 27 3.5 3.5", "8552cc"),
        *_eyes("a8c838"),
        ("M46 63 L54 63 50 68", "f0569c."),
        (_MOUTH, "62557c-"),
    ],
    "Dog": [
        (_BODY, "a8683c"),
        ("M30 84 L70 84 70 91 30 91", "dc3f4f"),
        ("O 50 54 28 27", "a8683c"),
        ("M47 28 L53 28 56 56 C74 64 66 81 50 81 C34 81 26 64 44 56", "fffaf2."),
        (
            "M36 29 C18 14 4 36 12 58 C24 56 30 44 36 29 M64 29 C82 14 96 36 88 58 C76 56 70 44 64 29",
            "7c4828",
        ),
        *_eyes("40342c", 49, 13, 6),
        ("O 50 76 4.5 6", "f0869c."),
        ("O 50 63 5.5 4", "261a3c."),
        (_MOUTH, "261a3c-"),
    ],
    "Rabbit": [
        (_BODY, "ffffff"),
        ("O 37 24 8 21 O 63 24 8 21", "ffffff"),
        ("O 37 24 3.5 14 O 63 24 3.5 14", "f6b8d6."),
        ("O 50 60 28 23", "ffffff"),
        *_eyes("261a3c", 56, 13, 5),
        ("O 50 65 3.5 2.5 O 30 67 4.5 3 O 70 67 4.5 3", "f6a0c0."),
        (_MOUTH, "62557c-"),
    ],
    "Owl": [
        ("M18 104 C10 70 16 44 22 34 L16 12 40 24 60 24 84 12 78 34 C84 44 90 70 82 104", "8c5c38"),
        ("O 35 48 16 17 O 65 48 16 17 O 50 98 22 24", "ecd0a0."),
        *_eyes("261a3c", 48, 15, 9),
        ("M44 58 L56 58 50 71", "f0a030"),
        ("M38 86 L42 90 46 86 M54 86 L58 90 62 86 M46 95 L50 99 54 95", "8c5c38-"),
    ],
    "Turtle": _TURTLE,
    "Crocodile": [
        (_BODY, "58b070"),
        ("O 35 36 14 15 O 65 36 14 15 O 50 52 27 18 O 50 66 35 17", "58b070"),
        *_eyes("b060c8", 37, 15, 8),
        ("O 43 58 2 1.5 O 57 58 2 1.5", "24583c."),
        ("M22 66 C34 78 66 78 78 66", "24583c-"),
    ],
    "Phoenix": [
        ("M50 104 L6 60 12 80 4 80 20 104 M50 104 L94 60 88 80 96 80 80 104", "f8b030"),
        ("M40 38 C26 28 28 16 28 12 L43 24 C42 14 48 6 52 2 L58 24 72 12 C74 24 68 32 60 38", "ffd23f"),
        (f"{_BODY} O 50 54 24 24", "ec5838"),
        *_eyes("f8c030", 51, 12, 6),
        ("M43 61 L50 57 57 61 50 75", "ffd23f"),
    ],
    "Dragon": [
        (
            "M38 32 C38 16 46 8 53 4 C60 14 62 22 62 32 "
            "M24 46 L6 42 12 54 8 62 24 64 M76 46 L94 42 88 54 92 62 76 64",
            "68c848",
        ),
        (_BODY, "c290d4"),
        ("O 50 100 12 17", "d8ecac."),
        ("O 50 54 29 27", "c290d4"),
        *_eyes("4aa53c", 50, 13, 8),
        ("M54 72 L60 70 58 77", "ffffff."),
        ("M38 69 C44 75 56 75 63 68 M47 63 L47.5 63.5 M53 63 L52.5 63.5", "64407c-"),
    ],
}
ANIMALS = {
    "Cat": rgb("9878d0"),
    "Dog": rgb("88b848"),
    "Rabbit": rgb("58b8a8"),
    "Owl": rgb("5868b8"),
    "Turtle": rgb("48a0d0"),
    "Crocodile": rgb("e878b0"),
    "Phoenix": rgb("7858b0"),
    "Dragon": rgb("58b848"),
}
"""Each kind that can be drawn, with the colour that sets it off."""


def animal(size: tuple[int, int], kind: str) -> Image.Image:
    image, box = pale_sky(size, ANIMALS[kind]), around((size[0] / 2, size[1] / 2), size[1])
    for path, code in _FACES[kind]:
        colour = rgb(code[:6])
        if code.endswith("-"):
            figure(image, path, box, colour, line=1.8, solid=False)
            continue
        if not code.endswith("."):
            figure(image, path, box, mix(colour, INK, 0.5), line=2.8)
        figure(image, path, box, colour)
    return image
