{# Passes if the condition is true of every row. #}
{% test holds(model, condition) %}
    select 1 from {{ model }}
    where ({{ condition }}) is not true
{% endtest %}
