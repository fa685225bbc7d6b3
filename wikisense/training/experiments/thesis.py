"""The results in chapter 5 of Dandala's thesis, measured on the full Wikipedias of 2012."""

# Tables 5.3 to 5.6.
WORDS = {
    "en": "argument arm atmosphere bank bar chair channel circuit degree detention difference disc "
    "dyke fatigue grip image interest material mouth nature paper party performance plan post "
    "sense shelter source spade stress",
    "es": "arco argumento atmósfera banda barra bomba cámara circuito columna copa corona disco "
    "gato grado imagen letra masa mina período resistencia serie sierra silla tabla teclado",
    "de": "arm becken bild brücke decke fisch flügel fuge fusion grad kadenz kanal klinge legende "
    "mine nadel natur norm post sinn stern stollen stuhl zelle zug",
    "it": "arco atmosfera canale cavallo centro circuito complesso differenziale elemento fase "
    "grado gruppo lettera massa ordine pesca pianta piatto porta radice resistenza rete seno "
    "spazio testa",
}

_SYSTEMS = ("mfs", "mono", "trans", "mu")
# Macro, then micro accuracy in percent. Tables 5.1, 5.2, 5.9 and 5.10.
_ACCURACY = {
    ("fine", "en"): ((62.2, 78.9, 81.9, 81.3), (59.2, 79.3, 80.6, 80.3)),
    ("fine", "de"): ((69.5, 81.2, 84.6, 85.6), (75.6, 83.9, 86.5, 87.0)),
    ("fine", "it"): ((66.0, 81.8, 84.0, 84.7), (74.3, 84.6, 86.3, 87.5)),
    ("fine", "es"): ((66.8, 76.0, 78.7, 79.7), (72.6, 79.8, 81.1, 82.7)),
    ("coarse", "en"): ((72.9, 87.3, 88.9, 89.9), (69.7, 88.9, 89.7, 91.0)),
    ("coarse", "de"): ((72.8, 84.1, 87.8, 87.9), (78.5, 86.7, 89.6, 89.3)),
    ("coarse", "it"): ((71.7, 87.6, 89.4, 90.0), (78.4, 88.7, 90.3, 90.9)),
    ("coarse", "es"): ((73.6, 83.2, 86.1, 86.9), (79.8, 87.0, 88.7, 90.0)),
}
# Table 5.8, which pools 52 words of the four languages.
_WITHOUT_GAPS = {"mono": (83.9, 87.5), "mu": (87.2, 89.8)}
# Table 5.7, with four supporting languages.
_TRANSLATIONS = {
    "en": {"trans": 75_832, "mu": 13_151},
    "de": {"trans": 54_984, "mu": 8_901},
    "it": {"trans": 81_468, "mu": 4_697},
    "es": {"trans": 48_384, "mu": 6_560},
}


def get_published_accuracy(experiment: str, lang: str, grain: str, system: str) -> dict[str, float]:
    """Return the thesis's accuracies as fractions, by column name. Empty if it has none."""
    if lang not in WORDS or system not in _SYSTEMS:
        return {}
    if experiment == "no-translation":
        figures = _WITHOUT_GAPS.get(system, ()) if grain == "fine" else ()
        percents = dict(zip(("macro", "micro"), figures, strict=False))
    else:
        (macro, micro), column = _ACCURACY[grain, lang], _SYSTEMS.index(system)
        percents = {"macro": macro[column], "micro": micro[column], "mfs_macro": macro[0]}
    return {f"published_{name}_accuracy": round(p / 100, 3) for name, p in percents.items()}


def get_published_translations(lang: str, system: str) -> dict[str, float]:
    count = _TRANSLATIONS.get(lang, {}).get(system)
    return {"published_translation_count": count} if count else {}
