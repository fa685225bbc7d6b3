# The releases and the start script that `make superset` checks.
FROM python:3.11-slim

COPY requirements.txt /superset/
RUN pip install --no-cache-dir --requirement /superset/requirements.txt \
    && useradd --create-home superset \
    && install --directory --owner=superset /data
COPY . /superset

USER superset
ENV SUPERSET_HOME=/data
WORKDIR /data
CMD ["python", "/superset/start.py", "0.0.0.0:8088"]
