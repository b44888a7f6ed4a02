site-too-old = 这个浏览器太旧，打不开游戏。请更新浏览器，或使用 Safari 15、Chrome 96、Firefox 101 及更新的版本。
site-from-file = 直接打开文件不能开始游戏。请把整个文件夹放到网站上，再打开网址。
site-not-loaded = 游戏还没有加载好。请检查网络，再试一次。
site-try-again = 再试一次
site-install = 把游戏放到主屏幕
site-install-detail = 点一下就能打开，没有网络也能玩。
site-install-by-share = 点“分享”，再点“添加到主屏幕”。请早点添加：那里的进度和这个浏览器里的是分开的。
site-install-now = 添加
