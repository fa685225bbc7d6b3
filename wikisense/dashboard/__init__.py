"""A local, read-only Streamlit dashboard on the `senses` and `reports` views."""
