FROM python:3.15-slim

# For `wikisense db shell`, `backup` and `restore`.
RUN apt-get update \
    && apt-get install --yes --no-install-recommends postgresql-client \
    && rm -rf /var/lib/apt/lists/*

COPY . /src
RUN pip install --no-cache-dir --constraint /src/constraints.txt uv \
    && uv pip install --system --no-cache --compile-bytecode --constraint /src/constraints.txt '/src[dask]' \
    && useradd --create-home wikisense \
    && install --directory --owner=wikisense /data

USER wikisense
# Taggers go in the cache directory of whoever installs them.
RUN wikisense tagger install en && rm -rf ~/.cache/wikisense/conda
ENV WIKISENSE_HOME=/data
WORKDIR /data
ENTRYPOINT ["wikisense"]
CMD ["--help"]
