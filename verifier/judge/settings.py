"""Which judge to ask. Flags and the environment choose it, never the repository's files."""

from dataclasses import field

from verifier.classes import value_class

DEFAULT_MODEL = "MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli"


@value_class
class JudgeSettings:
    """With a `url` the judge is a chat endpoint, and the fields after it apply. Without one it is a local model."""

    model: str = ""
    url: str = ""
    key: str = field(default="", repr=False)
    max_calls: int = 200  # retries included
    timeout: float = 60.0  # seconds for one call

    @property
    def name(self) -> str:
        return self.model or DEFAULT_MODEL
