"""Characters' portraits."""

from bot.render.characters import known
from bot.render.portrait import portrait


def test_every_listed_feature_shows():
    featured = [who for who in known().values() if who.features]
    assert known()["Gilda"] in featured
    for who in featured:
        whole = portrait((64, 64), (who,), (), ())
        for feature in who.features:
            without = who._replace(features=tuple(each for each in who.features if each != feature))
            assert portrait((64, 64), (without,), (), ()) != whole, (who, feature)
