"""The base of every game's card data."""

from pydantic import BaseModel, ConfigDict


class Data(BaseModel):
    """Frozen, so that games can share it. An unknown key is refused, so that no rule is silently dropped."""

    model_config = ConfigDict(frozen=True, extra="forbid")
