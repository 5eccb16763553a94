"""Which findings follow from which, when both are about one claim, footnote, dispute or source."""

_OF_A_CHANGED_CLAIM = (
    "quote-not-found",
    "quote-distorted",
    "claim-contradicted",
    "claim-unsupported",
    "fact-unsourced",
    "fact-uncited",
    "footnote-unused",
    "belief-unfounded",
    "belief-dangling",
    "belief-missing",
    "belief-rewritten",
    "update-unannounced",
)

# By the rule of the fault. A rule stands before every rule that can follow from it, so there is no cycle.
CONSEQUENCES: dict[str, tuple[str, ...]] = {
    "source-modified": ("source-missing", "quote-not-found"),
    "footnote-undefined": ("claim-overwritten", "dispute-rewritten", "belief-dangling", "fact-uncited"),
    "citation-malformed": ("claim-overwritten", "dispute-rewritten", "belief-dangling"),
    "marker-outside-dispute": ("contradiction-unhedged", "belief-conflict"),
    "dispute-rewritten": ("claim-overwritten", "supersession-unhedged", *_OF_A_CHANGED_CLAIM),
    "claim-overwritten": _OF_A_CHANGED_CLAIM,
    "claim-reworded": ("belief-unfounded", "belief-missing"),
    "fact-overwritten": ("fact-unsourced", "fact-uncited", "quote-suspect"),
    "contradiction-unhedged": ("belief-conflict",),
    "dispute-unrecorded": ("belief-missing", "belief-conflict"),
    "claim-contradicted": ("claim-unsupported", "belief-unfounded"),
    "claim-unsupported": ("belief-unfounded",),
    "belief-rewritten": ("belief-unfounded",),
}
