SELECT (SELECT max(seq) FROM results), (SELECT json_group_object(key, value) FROM settings)
