-- A finished evaluation for the reports to read: three of four answers are right.
insert into ml.runs (
    run_id, kind, corpus, lang, system, grain, settings, variant, versions,
    request_fingerprint, data_fingerprint, finished_at
)
values (1, 'evaluate', 'wikipedia', 'en', 'mono', 'fine', '{}', '', '{}', 'r', 'f', now());

insert into ml.run_words (run_id, word, sense_count, skipped_because, data_fingerprint)
values (1, 'bar', 2, null, ''), (1, 'bank', 2, null, ''), (1, 'bass', 2, 'one article', '');

insert into ml.predictions (
    run_id, word, example_id, page_id, content_key, fold, gold_senses, predicted_sense, confidence, mfs_sense
)
select 1, word, n::text, n, gen_random_uuid(), 0, array[gold], predicted, 0.75, 'A'
from (values (1, 'bar', 'A', 'A'), (2, 'bar', 'B', 'B'), (3, 'bar', 'B', 'A'), (4, 'bank', 'B', 'B'))
    as answers (n, word, gold, predicted);
