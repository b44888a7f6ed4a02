sync-unreachable = the server can't be reached ({ $cause }); check the address, and that you share a network
sync-version = the server speaks protocol version { $theirs } and this copy { $ours }; use the same release of Math24 on both
sync-off = sync is off on that server: it has no token
sync-wrong-token = the token is wrong; check it on the other computer
sync-too-many-guesses = too many wrong tokens; wait a minute
sync-server = the server could not use its records (HTTP status { $status }); its log may say why
sync-bad-token = a sync token is one line of 1 to 200 characters
