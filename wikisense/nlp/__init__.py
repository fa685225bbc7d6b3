"""Text processing in any language. Uses no database."""
