"""A module for each page. Streamlit reserves the directory name `pages`."""
