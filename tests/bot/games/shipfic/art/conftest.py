import pytest
from typer.testing import CliRunner

from bot.cli.app import app
from bot.games.shipfic.art.sources import Blob, Source, checksum
from engine.shipfic.importing import read_pack
from tests.bot.games.shipfic.art.publisher import IMAGES, MANIFEST, png, serving


@pytest.fixture
def data(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PONYTABLE_DATA", str(tmp_path / "data"))
    return tmp_path / "data"


@pytest.fixture
def ponytable(data):
    return lambda *words: CliRunner().invoke(app, list(map(str, words)), catch_exceptions=False)


@pytest.fixture
def host(monkeypatch):
    """Stands in for the publisher, with the invented pack as its only official one."""
    files = {name: png(colour) for name, colour in IMAGES.items()}
    source = Source(
        repository="Fans/Packs",
        commit="abc",
        folder="Breeze 1.0",
        manifest=Blob(checksum(MANIFEST), len(MANIFEST)),
        image_folder="cropped-images",
        images={name: Blob(checksum(file), len(file)) for name, file in files.items()},
    )
    served = {f"/Fans/Packs/abc/Breeze 1.0/cropped-images/{name}": file for name, file in files.items()}
    with serving(served | {"/Fans/Packs/abc/Breeze 1.0/cards.pon": MANIFEST}) as server:
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.setattr("bot.games.shipfic.art.sources.GITHUB", server.address)
        monkeypatch.setattr("bot.games.shipfic.art.sources.pinned", lambda: [source])
        monkeypatch.setattr(
            "bot.games.shipfic.art.fetch.official_cards",
            lambda rows: list(read_pack(MANIFEST, "Breeze").pack.cards),
        )
        monkeypatch.setattr("bot.games.shipfic.art.download.PAUSES", (0, 0, 0))
        yield server
