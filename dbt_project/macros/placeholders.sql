{# What a per_wiki model writes for its unit. The materialization fills in the values. #}
{% macro this_wiki() %}{{ return("'<this wiki>'") }}{% endmacro %}
{% macro other_wiki() %}{{ return("'<other wiki>'") }}{% endmacro %}
{% macro this_version() %}{{ return("0 /* this version */") }}{% endmacro %}
