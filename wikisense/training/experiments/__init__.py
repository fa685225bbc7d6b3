"""The experiments of the thesis's chapter 5, run on the loaded data."""
