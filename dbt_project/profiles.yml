# `eval "$(wikisense db env)"` sets these variables. Further connection options, such as
# sslmode, reach libpq through its own PG* variables.
wikisense:
  target: default
  outputs:
    default:
      type: postgres
      host: "{{ env_var('WIKISENSE_DBT_HOST') }}"
      port: "{{ env_var('WIKISENSE_DBT_PORT') | as_number }}"
      user: "{{ env_var('WIKISENSE_DBT_USER') }}"
      password: "{{ env_var('DBT_ENV_SECRET_WIKISENSE_PASSWORD', '') }}"
      dbname: "{{ env_var('WIKISENSE_DBT_DBNAME') }}"
      # Every model of this project names its own schema. This one is for users' projects.
      schema: analytics
      threads: 1
