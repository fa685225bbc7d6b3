database_name: wikisense
sqlalchemy_uri: postgresql://wikisense_reader:XXXXXXXXXX@127.0.0.1:5433/wikisense
expose_in_sqllab: true
allow_dml: false
allow_csv_upload: false
extra: {}
uuid: 2b5a5a21-606b-54d2-9fca-43d4208a07a0
version: 1.0.0
