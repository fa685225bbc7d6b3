"""Hugging Face encoders: finding their files, and turning spans of text into vectors."""

from wikisense.encoder.files import DEFAULT_ENCODER, get_default_encoder
from wikisense.encoder.model import Encoder, Span, open_encoder

__all__ = ["DEFAULT_ENCODER", "Encoder", "Span", "get_default_encoder", "open_encoder"]
