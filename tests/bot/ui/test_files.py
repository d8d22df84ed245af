import sys

from bot.games.kit import Picture
from bot.ui.screen import Screen


def test_a_picture_is_let_go_once_it_is_sent():
    data = bytes(range(256)) * 100
    screen = Screen().pictures([Picture(data, "png", "A picture")])
    held = sys.getrefcount(data)
    [file] = screen.for_sending()["files"]
    assert sys.getrefcount(data) > held
    file.close()
    assert sys.getrefcount(data) == held
