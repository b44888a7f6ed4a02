SELECT id FROM identity
UNION ALL SELECT id FROM results
UNION ALL SELECT key FROM settings WHERE instr(key, ?1) <> 1
