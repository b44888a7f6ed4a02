# Files come in either script, whatever the language of the window.
column-hand = 题目 | 手牌 | 牌 | 牌面 | 数字 | 題目 | 數字
column-card = 牌# | 数# | 数字# | 第#张 | 第#张牌 | 第#个数 | 數# | 數字# | 第#張 | 第#張牌 | 第#個數
column-target = 目标 | 目标数 | 目标值 | 目标数字 | 目标点数 | 目标结果 | 凑成 | 目標 | 目標數 | 目標值 | 目標數字 | 目標點數 | 目標結果 | 湊成
column-answer = 答案 | 学生答案 | 算式 | 解答 | 回答 | 作答 | 學生答案
column-index = 序号 | 编号 | 题号 | 学号 | 序號 | 編號 | 題號 | 學號
list-numerals = 一 | 二 | 三 | 四 | 五 | 六 | 七 | 八 | 九 | 十
list-before-number = 第
list-after-number = 题 | 題
list-suits = 黑桃 | 红桃 | 红心 | 方块 | 方片 | 梅花 | 草花 | 紅桃 | 紅心 | 方塊
reply-label = 答案
date-units = 年 | 月 | 日
date-months = { "" }
