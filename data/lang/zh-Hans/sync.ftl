sync-unreachable = 连不上对方，请检查地址，并确认用的是同一个网络
sync-version = 对方的协议版本是 { $theirs }，本机是 { $ours }，请让两边使用同一版本的算24点
sync-off = 对方没有开启同步
sync-wrong-token = 口令不对，请到另一台电脑上核对
sync-too-many-guesses = 口令输错次数太多，请等一分钟
sync-server = 对方无法使用自己的记录（HTTP 状态 { $status }），原因见对方的日志
sync-bad-token = 口令是一行文字，1 到 200 个字符
