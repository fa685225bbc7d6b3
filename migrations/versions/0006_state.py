"""Move thresholds and dbt's build state into migrated tables, and record changes to the data."""

from alembic import op

revision = "0006"
down_revision = "0005"

# Where dbt has run, its two tables are moved, so that their rows, grants and dependent views stay.
TABLES = """
do $$
declare
    index_name text;
begin
    if to_regclass('senses.thresholds') is null then
        create table wikisense_meta.thresholds (
            lang text collate "C",
            min_examples integer,
            min_qualified_examples integer,
            min_lowercase_share numeric,
            min_senses integer,
            drop_disambiguation_pages boolean,
            common_noun_test text,
            use_other_languages boolean,
            use_own_signals boolean
        );
    else
        alter table senses.thresholds set schema wikisense_meta;
        -- The primary key replaces dbt's index, whose name is a hash.
        for index_name in
            select indexrelid::regclass::text from pg_index
            where indrelid = 'wikisense_meta.thresholds'::regclass
        loop
            execute 'drop index ' || index_name;
        end loop;
        create view senses.thresholds as select * from wikisense_meta.thresholds;
    end if;

    if to_regclass('intermediate.stamps') is null then
        create table wikisense_meta.watermarks (
            model text not null,
            lang text collate "C" not null,
            to_lang text collate "C" not null,
            version bigint not null,
            inputs text not null,
            refreshed_at timestamptz not null default clock_timestamp(),
            primary key (model, lang, to_lang)
        );
        create type wikisense_meta.link as (
            page_id bigint,
            paragraph_hash bigint,
            file_id integer,
            paragraph_no integer,
            char_start integer,
            char_end integer,
            is_repeat boolean,
            form text collate "C"
        );
    else
        alter table intermediate.stamps set schema wikisense_meta;
        alter table wikisense_meta.stamps rename to watermarks;
        comment on table wikisense_meta.watermarks is null;
        alter type intermediate.link set schema wikisense_meta;
    end if;
end $$;

alter view if exists intermediate.int_judged_senses rename to int_filtered_senses;

create table wikisense_meta.build (
    project_hash text primary key,
    relations text[] not null,
    per_wiki_models text[] not null
);

create table wikisense_meta.last_changes (
    kind text,
    name text collate "C",
    transaction_id bigint not null,
    primary key (kind, name)
);

-- `not valid` keeps any value that a user has written with SQL.
alter table wikisense_meta.thresholds
    add primary key (lang),
    add check (min_examples between 1 and 1000000000) not valid,
    add check (min_qualified_examples between 1 and 1000000000) not valid,
    add check (min_lowercase_share between 0 and 1) not valid,
    add check (min_senses between 1 and 1000000000) not valid,
    add check (common_noun_test in ('auto', 'case', 'case_free')) not valid;
"""

# Whoever could use senses.thresholds, or read the wikis, can use their replacements.
GRANTS = """
do $$
declare
    privilege record;
begin
    for privilege in
        select target, privilege_type,
            case grantee when 0 then 'public' else grantee::regrole::text end as grantee
        from (values
            ('wikisense_meta.thresholds', 'senses.thresholds', false),
            ('raw.wikis', 'wikisense_meta.thresholds', true),
            ('raw.wikis', 'wikisense_meta.build', true),
            ('raw.wikis', 'wikisense_meta.last_changes', true)
        ) as copies (source, target, is_select_only)
        join pg_class on pg_class.oid = source::regclass
        cross join aclexplode(relacl)
        where to_regclass(target) is not null and (privilege_type = 'SELECT' or not is_select_only)
    loop
        execute format(
            'grant %s on %s to %s', privilege.privilege_type, privilege.target, privilege.grantee
        );
    end loop;
end $$
"""

# Both Python and `dbt run --vars` call set_thresholds, so the defaults and checks are only here.
THRESHOLD_FUNCTIONS = """
create view wikisense_meta.threshold_definitions (name, default_value, expected) as values
    ('min_examples', '10'::jsonb, 'an integer from 1 to 1000000000'),
    ('min_qualified_examples', '5', 'an integer from 1 to 1000000000'),
    ('min_lowercase_share', '0.2', 'a number from 0 to 1'),
    ('min_senses', '2', 'an integer from 1 to 1000000000'),
    ('drop_disambiguation_pages', 'true', 'true or false'),
    ('common_noun_test', '"auto"', 'auto, case or case_free'),
    ('use_other_languages', 'true', 'true or false'),
    ('use_own_signals', 'true', 'true or false');

insert into wikisense_meta.thresholds
select defaults.*
from jsonb_populate_record(null::wikisense_meta.thresholds, (
    select jsonb_object_agg(name, default_value) || '{"lang": "*"}'
    from wikisense_meta.threshold_definitions
)) as defaults
on conflict do nothing;
-- Without statistics, the planner assumes hundreds of rows in each.
analyze wikisense_meta.thresholds, wikisense_meta.watermarks;

create function wikisense_meta.set_thresholds(langs text[], changes jsonb) returns void
language plpgsql as $$
declare
    change record;
    scope text;
begin
    for scope in select distinct unnest(coalesce(langs, '{*}')) order by 1 loop
        if langs is not null and scope not in (select lang from raw.wikis) then
            raise no_data_found using message = format(
                'Cannot set thresholds for %L: no such wiki is loaded. Loaded: %s.',
                scope,
                (select coalesce(string_agg(lang, ', ' order by lang), 'none') from raw.wikis)
            );
        end if;
        for change in
            select *
            from jsonb_each(changes) as requested (name, value)
            left join wikisense_meta.threshold_definitions using (name)
        loop
            if change.expected is null then
                raise invalid_parameter_value using message = format(
                    'Unknown threshold %L. Choose from: %s.',
                    change.name,
                    (select string_agg(name, ', ') from wikisense_meta.threshold_definitions)
                );
            end if;
            if scope = '*' and change.value = 'null' then
                change.value := change.default_value;
            end if;
            begin
                execute format(
                    'insert into wikisense_meta.thresholds as stored (lang, %1$I)
                    select $1, %1$I from jsonb_populate_record(null::wikisense_meta.thresholds, $2)
                    on conflict (lang) do update set %1$I = excluded.%1$I
                    where stored.%1$I is distinct from excluded.%1$I',
                    change.name
                ) using scope, jsonb_build_object(change.name, change.value);
            exception when check_violation or data_exception then
                raise invalid_parameter_value using message = format(
                    'Threshold %s must be %s, not %s.',
                    change.name, change.expected,
                    coalesce(nullif(change.value #>> '{}', ''), 'empty')
                );
            end;
        end loop;
    end loop;
end $$;
"""

# A change commits together with its record, so a reader that finds the same records before and
# after its queries has seen one version of the data, even if a change was reverted in between.
CHANGE_TRIGGERS = """
create function wikisense_meta.record_change() returns trigger
language plpgsql security definer set search_path = pg_catalog, pg_temp as $$
begin
    if old is distinct from new then
        insert into wikisense_meta.last_changes as stored
        select distinct
            tg_argv[0],
            -- coarse.studied_articles has no column corpus.
            coalesce(changed ->> tg_argv[1], 'wikipedia')
                || coalesce(' ' || (changed ->> tg_argv[2]), ''),
            pg_current_xact_id()::text::bigint
        from unnest(array[to_jsonb(old), to_jsonb(new)]) as changed
        where changed is not null
        on conflict (kind, name) do update set transaction_id = excluded.transaction_id
        where stored.transaction_id <> excluded.transaction_id;
    end if;
    return null;
end $$;
revoke execute on function wikisense_meta.record_change from public;
"""
TRIGGER_ARGUMENTS = {
    "raw.wikis": "'wiki', 'lang'",
    "wikisense_meta.thresholds": "'thresholds', 'lang'",
    "corpora.corpora": "'corpus', 'corpus'",
    "coarse.members": "'clusters', 'corpus', 'lang'",
    "coarse.studied_articles": "'clusters', 'corpus', 'lang'",
}

RUNS_AND_EXTRACTORS = """
alter table ml.runs
    add backend_pid integer,
    add error text,
    add status text not null generated always as (case
        when finished_at is not null then 'finished'
        when error is not null then 'failed'
        else 'running'
    end) stored,
    add protocol text;

-- Such a run may hold words from two versions of the data, so it must not be resumed.
update ml.runs set error = 'Unfinished when the database was upgraded.', request_fingerprint = ''
where finished_at is null;

update ml.runs set protocol = case
    when corpus = 'wikipedia'
        or exists (select from ml.predictions where run_id = runs.run_id and fold > 0)
        then 'cross-validation'
    else 'official split'
end
where kind = 'evaluate';

alter table features.extractors add wiki_version bigint;
update features.extractors set wiki_version = wikis.version
from raw.wikis where wikis.lang = extractors.lang and wikis.fingerprint = wiki_fingerprint;
"""


def upgrade() -> None:
    for statements in (TABLES, GRANTS, THRESHOLD_FUNCTIONS, CHANGE_TRIGGERS, RUNS_AND_EXTRACTORS):
        op.execute(statements)
    for table, arguments in TRIGGER_ARGUMENTS.items():
        op.execute(
            f"create trigger record_change after insert or update or delete on {table} "
            f"for each row execute function wikisense_meta.record_change({arguments})"
        )
