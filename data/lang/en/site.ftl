site-too-old = This browser is too old for the game. Update it, or use Safari 15, Chrome 96 or Firefox 101, or later.
site-from-file = The game can't start from a file. Put its folder on a web host, and open that address.
site-not-loaded = The game has not loaded. Check the connection, and try again.
site-try-again = Try again
site-install = Put the game on your Home Screen
site-install-detail = It opens with one tap, even with no internet.
site-install-by-share = Tap Share, then Add to Home Screen. Do it early: there the game keeps its progress apart from this browser's.
site-install-now = Add
