import socket
from itertools import repeat

import pytest

from bot.games.shipfic.art.gallery import Gallery
from engine.shipfic.importing import read_pack
from tests.bot.games.shipfic.art.publisher import IMAGES, MANIFEST, near

CARDS = read_pack(MANIFEST, "Breeze").pack.cards
KITE = "Pony_Kite Tail.png"


def installed(data):
    """Whether each card has its own image."""
    scans = map(Gallery(data).refresh().scan, CARDS)
    return [
        bool(scan and (card := scan.card()) and near(card.getpixel((9, 9)), colour))
        for scan, colour in zip(scans, IMAGES.values(), strict=True)
    ]


def asked(host, name):
    return [wanted for each, wanted in host.requests if each == name]


def test_fetch_gives_notice_and_installs_images_and_words(ponytable, data, host):
    result = ponytable("art", "fetch")
    assert result.exit_code == 0
    assert "CC BY-NC-SA 4.0" in result.stdout
    assert "3 added" in result.stdout
    assert installed(data) == [True] * 3
    entry = Gallery(data).refresh().entry(CARDS[0])
    assert entry.flavour == "Up she went.\n- Sky Diary"
    assert entry.credit.startswith("Card by Kite · ")


def test_a_second_fetch_asks_only_for_what_is_damaged(ponytable, data, host):
    ponytable("art", "fetch")
    path = Gallery(data).refresh().scan(CARDS[0]).path
    path.write_bytes(path.read_bytes()[:200])
    host.requests.clear()
    assert "1 added, 2 already there" in ponytable("art", "fetch").stdout
    assert host.requests == [(KITE, None)]
    assert installed(data) == [True] * 3


@pytest.mark.parametrize(
    ("faults", "ranges"),
    [
        ([503, 429], [None] * 3),
        (["garbled"], [None] * 2),
        (["cut", "cut"], [None, "bytes=100-", "bytes=200-"]),
        (["cut", "no ranges"], [None, "bytes=100-"]),
        (["cut", 416], [None, "bytes=100-", None]),
        (["cut", "garbled"], [None, "bytes=100-", None]),
    ],
)
def test_passing_faults_are_retried_from_where_they_stopped(ponytable, data, host, faults, ranges):
    host.faults[KITE] = iter(faults)
    assert ponytable("art", "fetch").exit_code == 0
    assert asked(host, KITE) == ranges
    assert installed(data) == [True] * 3


@pytest.mark.parametrize(
    ("fault", "why", "tries"), [("garbled", "checksum", 4), (404, "404", 1), (500, "500", 4)]
)
def test_a_lasting_fault_costs_only_its_card(ponytable, data, host, fault, why, tries):
    host.faults[KITE] = repeat(fault)
    result = ponytable("art", "fetch")
    assert result.exit_code == 1
    assert "Kite Tail" in result.stderr
    assert why in result.stderr
    assert len(asked(host, KITE)) == tries
    assert installed(data) == [False, True, True]


def test_the_next_run_resumes_a_broken_file(ponytable, data, host):
    host.faults[KITE] = iter(["cut", 500, 500, 500])
    assert ponytable("art", "fetch").exit_code == 1
    host.requests.clear()
    assert ponytable("art", "fetch").exit_code == 0
    assert host.requests == [(KITE, "bytes=100-")]
    assert not (data / "art" / "parts").exists()


def test_a_server_that_refuses_everything_is_left_alone(ponytable, data, host, monkeypatch):
    monkeypatch.setattr("bot.games.shipfic.art.fetch._MOST_FAILURES", 2)
    host.faults = {name: repeat(403) for name in IMAGES}
    result = ponytable("art", "fetch")
    assert result.exit_code == 2
    assert "Stopped after 2" in result.stderr


def test_offline_is_one_clear_line(ponytable, data, host):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        result = ponytable("art", "fetch", "--mirror", f"http://127.0.0.1:{deaf.getsockname()[1]}")
    assert result.exit_code == 2
    [line] = result.stderr.splitlines()
    assert "offline" in line
    assert "art import" in line
    assert not Gallery(data).refresh()


@pytest.mark.parametrize("mirror", ["nowhere", "http://", "http://127.0.0.1:port"])
def test_a_mirror_must_be_a_web_address(ponytable, host, mirror):
    result = ponytable("art", "fetch", "--mirror", mirror)
    assert result.exit_code == 2
    assert "not a web address" in result.stderr
