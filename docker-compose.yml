# export POSTGRES_PASSWORD='a password of your own'
# docker compose run --rm wikisense demo
#
# For Superset, also export WIKISENSE_READER_PASSWORD and SUPERSET_ADMIN_PASSWORD, then:
# docker compose --profile superset up --detach superset
#
# For Dask workers:
# docker compose --profile dask up --detach --scale worker=4 worker
# docker compose run --rm wikisense build de --scheduler tcp://scheduler:8786
name: wikisense

services:
  postgres:
    image: postgres:18
    restart: unless-stopped
    environment:
      POSTGRES_USER: wikisense
      POSTGRES_DB: wikisense
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it to a password of your own}
      POSTGRES_INITDB_ARGS: --encoding=UTF8 --locale=C --lc-ctype=C.UTF-8
    # As for the managed server on a machine of 16 GB. See docs/reference/settings.md.
    command: >-
      postgres
      -c shared_buffers=1GB
      -c work_mem=64MB
      -c maintenance_work_mem=512MB
      -c wal_level=minimal
      -c max_wal_senders=0
      -c max_wal_size=4GB
      -c jit=off
      -c random_page_cost=1.1
      -c max_locks_per_transaction=1024
    shm_size: 1gb
    ports:
      - 127.0.0.1:${POSTGRES_PORT:-5432}:5432
    volumes:
      - database:/var/lib/postgresql
    healthcheck:
      # Over TCP, which the image's temporary server does not answer while it creates the database.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=wikisense]
      interval: 2s
      retries: 60

  wikisense:
    build: .
    init: true
    depends_on:
      postgres:
        condition: service_healthy
    environment:
      WIKISENSE_DATABASE_URL: postgresql://wikisense@postgres:5432/wikisense
      # Not in the URL, where characters such as @ and / would need escaping.
      PGPASSWORD: ${POSTGRES_PASSWORD:?set it to a password of your own}
    volumes:
      - home:/data

  # Whoever reaches these two can run code on them, so they publish no port.
  scheduler:
    profiles: [dask]
    build: .
    init: true
    entrypoint: [dask, scheduler, --no-dashboard]

  worker:
    profiles: [dask]
    extends: wikisense
    depends_on:
      scheduler:
        condition: service_started
    entrypoint: [dask, worker, "tcp://scheduler:8786", --nthreads=1, --no-dashboard]

  reader:
    profiles: [superset]
    extends: wikisense
    command: db reader
    environment:
      # Not `:?`, which would demand it of those who do not use this profile. Superset checks it.
      WIKISENSE_READER_PASSWORD: ${WIKISENSE_READER_PASSWORD:-}

  superset:
    profiles: [superset]
    build: superset
    init: true
    depends_on:
      reader:
        condition: service_completed_successfully
    environment:
      WIKISENSE_READER_URL: postgresql://wikisense_reader@postgres:5432/wikisense
      WIKISENSE_READER_PASSWORD: ${WIKISENSE_READER_PASSWORD:-}
      SUPERSET_ADMIN_PASSWORD: ${SUPERSET_ADMIN_PASSWORD:-}
    ports:
      - 127.0.0.1:${SUPERSET_PORT:-8088}:8088
    volumes:
      - superset:/data

volumes:
  database:
  home:
  superset:
