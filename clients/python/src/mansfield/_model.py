from pydantic import BaseModel, ConfigDict


class Model(BaseModel):
    """Keeps the members that a later server adds."""

    # A program uses few of the models, so none is built before it is needed.
    model_config = ConfigDict(extra="allow", defer_build=True)
