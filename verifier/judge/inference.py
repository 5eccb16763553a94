"""Run a natural language inference model: does a premise entail a hypothesis, or contradict it?"""

from collections.abc import Sequence
from importlib import import_module
from pathlib import Path
from typing import Any, NamedTuple

from verifier.errors import CannotCheck
from verifier.judge.weights import first_line

_MOST_TOKENS = 512  # in a pair, and in a batch: larger batches outgrow the CPU's cache and are slower


class Odds(NamedTuple):
    entailment: float
    neutral: float
    contradiction: float


def _near_positions_only(attention: Any, args: Any, named: dict[str, Any]) -> tuple[Any, dict[str, Any]] | None:
    """The same numbers, sooner: DeBERTa scores each token at 512 distances, then keeps the few that occur."""
    table, distances = named.get("rel_embeddings"), named.get("relative_pos")
    if table is None or distances is None:
        return None
    middle = len(table) // 2
    attention.pos_ebd_size = reach = min(middle, int(distances.abs().max()) + 1)
    return args, named | {"rel_embeddings": table[middle - reach : middle + reach]}


class Inference:
    def __init__(self, name: str, folder: Path) -> None:
        self.name = name
        try:
            # By name, so that the type check is the same whether or not they are installed.
            self._torch, transformers = import_module("torch"), import_module("transformers")
            transformers.logging.set_verbosity_error()
            transformers.logging.disable_progress_bar()
            only_data = {"local_files_only": True, "trust_remote_code": False}
            self._tokenizer = transformers.AutoTokenizer.from_pretrained(str(folder), **only_data)
            model = transformers.AutoModelForSequenceClassification.from_pretrained(
                str(folder), use_safetensors=True, **only_data
            )
            self._model = model.float().eval()  # half precision is slow on most CPUs
            for attention in (part for part in model.modules() if hasattr(part, "pos_ebd_size")):
                attention.register_forward_pre_hook(_near_positions_only, with_kwargs=True)
        except Exception as error:  # a damaged model fails in many ways
            raise CannotCheck(f'the judge "{name}" cannot be loaded: {first_line(error)}') from error
        self._columns = self._find_columns({str(label).lower(): int(n) for n, label in model.config.id2label.items()})

    def _find_columns(self, labels: dict[str, int]) -> list[int]:
        if set(labels) != set(Odds._fields):
            raise CannotCheck(
                f'the judge "{self.name}" answers {", ".join(list(labels)[:5])}: '
                "name a model whose labels are entailment, neutral and contradiction"
            )
        return [labels[label] for label in Odds._fields]

    def odds(self, pairs: Sequence[tuple[str, str]]) -> list[Odds]:
        """For each premise and hypothesis. Pairs of like length share a batch, so that little is padding."""
        most = min(_MOST_TOKENS, self._tokenizer.model_max_length)
        encoded = [self._tokenizer(*pair, truncation=True, max_length=most) for pair in pairs]
        waiting = sorted(range(len(pairs)), key=lambda index: -len(encoded[index]["input_ids"]))
        found: dict[int, Odds] = {}
        while waiting:
            size = _MOST_TOKENS // len(encoded[waiting[0]]["input_ids"])
            batch, waiting = waiting[:size], waiting[size:]
            found.update(zip(batch, self._run([encoded[index] for index in batch]), strict=True))
        return [found[index] for index in range(len(pairs))]

    def _run(self, batch: list[object]) -> list[Odds]:
        try:
            with self._torch.inference_mode():
                logits = self._model(**self._tokenizer.pad(batch, return_tensors="pt")).logits
        except (RuntimeError, IndexError, ValueError) as error:
            raise CannotCheck(f'the judge "{self.name}" failed: {first_line(error)}') from error
        if not logits.isfinite().all():
            raise CannotCheck(f'the judge "{self.name}" gives no numbers: its weights are damaged')
        return [Odds(*row) for row in logits.softmax(-1)[:, self._columns].tolist()]
