"""Real models of the architectures that users run, small enough to build in a second."""

import io
import json

lazy import sentencepiece
lazy import torch
lazy from transformers import (
    BertConfig,
    BertModel,
    BertTokenizer,
    MarianConfig,
    MarianMTModel,
    MarianTokenizer,
)

PHRASE_BOOK = {
    "the bank is closed": "die bank ist zu",
    "the spring is warm": "der frühling ist warm",
    "a bar of music": "ein takt musik",
}


def build_marian(directory):
    """Write a model in opus-mt's layout that has memorized PHRASE_BOOK."""
    pieces = io.BytesIO()
    sentencepiece.SentencePieceTrainer.train(
        sentence_iterator=iter([*PHRASE_BOOK, *PHRASE_BOOK.values()]),
        model_writer=pieces,
        model_type="word",
        vocab_size=30,
        hard_vocab_limit=False,
        minloglevel=2,
    )
    known = sentencepiece.SentencePieceProcessor(model_proto=pieces.getvalue())
    words = [known.id_to_piece(number) for number in range(3, len(known))]
    vocabulary = {word: number for number, word in enumerate(["</s>", "<unk>", *words, "<pad>"])}
    (directory / "vocab.json").write_text(json.dumps(vocabulary))
    for side in ("source", "target"):
        (directory / f"{side}.spm").write_bytes(pieces.getvalue())
    tokenizer = MarianTokenizer(
        *(str(directory / name) for name in ("source.spm", "target.spm", "vocab.json"))
    )
    tokenizer.save_pretrained(directory)

    torch.manual_seed(0)
    pad = len(vocabulary) - 1
    sizes = {"layers": 1, "attention_heads": 2, "ffn_dim": 32}
    model = MarianMTModel(
        MarianConfig(
            vocab_size=len(vocabulary),
            d_model=32,
            dropout=0.0,
            scale_embedding=True,
            activation_function="swish",
            pad_token_id=pad,
            decoder_start_token_id=pad,
            **{f"{side}_{name}": n for side in ("encoder", "decoder") for name, n in sizes.items()},
        )
    )
    batch = tokenizer(
        list(PHRASE_BOOK), text_target=list(PHRASE_BOOK.values()), padding=True, return_tensors="pt"
    )
    batch["labels"][batch["labels"] == pad] = -100
    optimiser = torch.optim.Adam(model.parameters(), lr=0.01)
    for _ in range(80):
        optimiser.zero_grad()
        model(**batch).loss.backward()
        optimiser.step()
        # As in opus-mt, the decoder starts from a vector of zeros.
        model.get_input_embeddings().weight.data[pad] = 0
    model.save_pretrained(directory)
    return directory


def build_encoder(directory):
    """Write an untrained BERT. Its tokens are letters, so similar words get similar vectors."""
    letters = "abcdefghijklmnopqrstuvwxyz"
    tokens = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *letters, *(f"##{c}" for c in letters)]
    BertTokenizer(vocab={token: n for n, token in enumerate(tokens)}).save_pretrained(directory)
    torch.manual_seed(0)
    sizes = {"hidden_size": 32, "num_attention_heads": 1, "intermediate_size": 8}
    model = BertModel(BertConfig(vocab_size=len(tokens), num_hidden_layers=5, **sizes))
    for table in (model.embeddings.position_embeddings, model.embeddings.token_type_embeddings):
        table.weight.data.zero_()
    model.save_pretrained(directory)
    return directory
