SELECT checksum, wins FROM rewind_hands WHERE id = ?1
