"""Train and evaluate the linker."""
