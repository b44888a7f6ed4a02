site-too-old = 這個瀏覽器太舊，打不開遊戲。請更新瀏覽器，或使用 Safari 15、Chrome 96、Firefox 101 及更新的版本。
site-from-file = 直接開啟檔案不能開始遊戲。請把整個資料夾放到網站上，再開啟網址。
site-not-loaded = 遊戲還沒有載入完成。請檢查網路，再試一次。
site-try-again = 再試一次
site-install = 把遊戲放到主畫面
site-install-detail = 點一下就能開啟，沒有網路也能玩。
site-install-by-share = 點「分享」，再點「加入主畫面」。請早點加入：那裡的進度和這個瀏覽器裡的是分開的。
site-install-now = 加入
