about-rules = 每张牌恰好用一次，顺序不限，用加、减、乘、除和括号算出 24。A 是 1，J 是 11，Q 是 12，K 是 13。中间可以出现分数，比如：
about-keys = 按 Tab 键切换控件，按回车键确认，按 Esc 键回到首页。
about-licences = 本软件是自由软件，采用 MIT 或 Apache 2.0 许可证。难度根据 4nums.com 公布的解题用时拟合。字形来自 Nunito 和 Noto Sans CJK，采用 SIL 开放字体许可证。
