SELECT format('DROP %s IF EXISTS "%w"', type, name) FROM sqlite_schema WHERE name GLOB 'digest_*'
