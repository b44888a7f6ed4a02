SELECT merges, level, checksum, moves FROM rewind_lines WHERE id = ?1
