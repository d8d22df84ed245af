import os
import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

import pytest
from hatchling.builders.wheel import WheelBuilder

ROOT = Path(__file__).parent.parent
LOAD_EVERYTHING = """
import bot, engine
from bot.render.characters import known
from engine.core.packs import built_in

assert "Rarity" in known()
assert "Rarity" in built_in("shipfic", "core")
print(*bot.__path__, *engine.__path__, sep="\\n")
"""


def build(folder, version):
    (path,) = WheelBuilder(str(ROOT)).build(directory=str(folder), versions=[version])
    return ZipFile(path)


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    with build(tmp_path_factory.mktemp("dist"), "standard") as built:
        yield built


def test_the_wheel_installs_two_packages_with_every_pack_inside(wheel):
    names = set(wheel.namelist())
    assert {name.partition("/")[0] for name in names if ".dist-info/" not in name} == {"bot", "engine"}
    packs = {f"engine/{path.relative_to(ROOT).as_posix()}" for path in ROOT.glob("packs/*/*")}
    assert {name for name in names if name.startswith("engine/packs/")} == {*packs, "engine/packs/LICENSE.md"}
    assert {name for name in names if name.startswith("bot/assets/")} == {"bot/assets/characters.toml"}
    assert "bot/games/shipfic/art/sources.toml" in names


@pytest.mark.parametrize("licence", ["LICENSE", "packs/LICENSE.md"])
def test_the_licences_travel_with_the_wheel(wheel, licence):
    (name,) = (name for name in wheel.namelist() if name.endswith(f".dist-info/licenses/{licence}"))
    assert wheel.read(name) == (ROOT / licence).read_bytes()


@pytest.mark.parametrize("installed", [True, False], ids=["wheel", "clone"])
def test_a_hosts_own_packs_and_assets_hide_nothing(wheel, tmp_path, installed):
    source = tmp_path / "site" if installed else ROOT
    if installed:
        wheel.extractall(source)
    for name in ("packs", "assets"):
        (tmp_path / name).mkdir()
        (tmp_path / name / "__init__.py").touch()
    command, env = [sys.executable, "-c", LOAD_EVERYTHING], os.environ | {"PYTHONPATH": str(source)}
    printed = subprocess.check_output(command, cwd=tmp_path, env=env, text=True)
    assert printed.splitlines() == [str(source / "bot"), str(source / "engine")]


def test_an_editable_install_points_at_the_clone_and_copies_nothing(tmp_path):
    with build(tmp_path, "editable") as built:
        (name,) = (name for name in built.namelist() if ".dist-info/" not in name)
        assert Path(built.read(name).decode().strip()) == ROOT.resolve()
