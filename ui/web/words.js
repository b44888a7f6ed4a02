// Every text of the page, in English and in Chinese. {0} and {1} are filled in.

import { browserMemory } from "./dom.js";

/** @type {Record<string, [string, string]>} */
const WORDS = {
  "title": ["Math24", "算24点"],
  "other-language": ["中文", "English"],
  "tagline": ["First to make 24 wins!", "四张牌，先算出 24 的人赢。"],
  "join": ["Join", "加入"],
  "host": ["Host", "开房间"],
  "solver": ["Solver", "求解"],
  "your-name": ["Your name", "你的名字"],
  "room-code": ["Room code", "房间号"],
  "join-race": ["Join the race", "加入比赛"],
  "host-and-play": ["Host and play", "开房间并参赛"],
  "present-only": ["Present only", "只主持，不参赛"],
  "leave": ["Leave", "离开"],
  "close-room": ["Close the room for everyone?", "要关闭房间吗？所有人都会退出。"],
  "give-up-seat": ["Leave the match and lose your points?", "要离开比赛吗？你的得分不会保留。"],

  "numbers": ["4 numbers", "4 个数"],
  "target": ["Target", "目标"],
  "solve": ["Solve", "求解"],
  "solving": ["Solving…", "正在求解…"],
  "no-solution": ["No solution.", "无解。"],
  "one-solution": ["1 solution", "1 种解法"],
  "solutions": ["{0} solutions", "{0} 种解法"],
  "a-solution": ["A solution", "一种解法"],
  "bad_cards": ["Check the numbers: {0}.", "请输入 2 到 6 个数（0 到 1000000，或 A、J、Q、K），用空格隔开。"],
  "bad_target": ["Check the target: {0}.", "目标必须是 -1000000000 到 1000000000 之间的整数。"],
  "bad_query": ["The server didn't understand the question.", "服务器没看懂这个请求。"],
  "failed": ["The server ran into a problem. Try again.", "服务器出错了，请再试一次。"],
  "in_play": ["That hand is being played right now. Ask again after the round.", "这手牌正在比赛中，请在本轮结束后再查。"],
  "busy": ["The solver is busy. Try again in a moment.", "求解器正忙，请稍后再试。"],

  "qr-code": ["QR code of the room", "房间二维码"],
  "scan-or-open": ["Scan, or open", "扫码，或打开"],
  "only-here": ["Only this computer can join", "只有本机可以加入"],
  "waiting-for-host": ["You're in! Waiting for the host to start…", "已加入！等待房主开始…"],
  "other-address": ["Other address", "换个地址"],
  "players": ["Players: {0}", "玩家：{0}"],
  "no-players": ["Waiting for players…", "等待玩家加入…"],
  "remove": ["Remove {0}", "移出 {0}"],
  "how-to-play": ["How to play", "玩法"],
  "instructions": [
    "Tap a card, a sign, and another card to join them. Go on until one card is left. The first to make 24 takes the round.",
    "点一张牌、一个运算符、再点一张牌，两张牌就合成一张。合到只剩一张，最先得到 24 的人赢下这一局。",
  ],
  "rules-summary": ["Rounds: {0} · {1} s each · Level: {2}", "共 {0} 局 · 每局 {1} 秒 · 难度：{2}"],
  "rounds": ["Rounds", "局数"],
  "level": ["Level", "难度"],
  "seconds": ["Seconds", "每局秒数"],
  "max_card": ["Cards", "用牌"],
  "computer": ["Computer", "电脑"],
  "easy": ["Easy", "简单"],
  "medium": ["Medium", "中等"],
  "hard": ["Hard", "困难"],
  "expert": ["Expert", "大师"],
  "any": ["Mixed", "混合"],
  "off": ["Off", "不参加"],
  "gentle": ["Gentle", "新手"],
  "steady": ["Steady", "熟练"],
  "sharp": ["Sharp", "高手"],
  "start": ["Start", "开始"],

  "round": ["Round {0} of {1}", "第 {0}/{1} 局"],
  "points": ["{0} pt", "{0} 分"],
  "get-ready": ["Get ready…", "准备…"],
  "make-24": ["Make 24", "算出 24"],
  "card": ["Card {0}", "牌 {0}"],
  "empty-slot": ["Empty slot", "空位"],
  "face-down": ["Face-down card", "未翻开的牌"],
  "+": ["Plus", "加"],
  "-": ["Minus", "减"],
  "*": ["Times", "乘"],
  "/": ["Divided by", "除以"],
  "undo": ["Undo", "撤销"],
  "reset": ["Reset", "重来"],
  "divide-by-zero": ["You can't divide by zero.", "不能除以 0。"],
  "checking": ["Checking…", "正在核对…"],
  "makes": ["That makes {0}, not 24.", "结果是 {0}，不是 24。"],
  "you-take-round": ["You take the round! {0} s", "你赢了这一局！用时 {0} 秒"],
  "takes-round": ["{1} takes the round in {0} s", "{1} 赢了这一局，用时 {0} 秒"],
  "nobody": ["Nobody got it", "没有人算出来"],
  "show-answer": ["Show the answer", "公布答案"],
  "next": ["Next", "继续"],
  "away": ["{0} (away)", "{0}（离线）"],
  "you": ["{0} (you)", "{0}（你）"],

  "you-win": ["You win!", "你赢了！"],
  "wins": ["{0} wins!", "{0} 获胜！"],
  "draw": ["It's a draw!", "打成平手！"],
  "no-winner": ["No winner this time", "这次没有赢家"],
  "rematch": ["Rematch", "再来一场"],
  "change-rules": ["Change rules", "修改规则"],
  "the-hands": ["The hands", "本场题目"],

  "connecting": ["Connecting…", "正在连接…"],
  "reconnecting": ["Connection lost. Reconnecting…", "连接中断，正在重连…"],
  "host-away": ["The host has dropped out. Waiting for them…", "房主掉线了，正在等待…"],
  "unreachable": ["The host can't be reached. Are you on the same Wi-Fi?", "连不上房主。你们用的是同一个 Wi-Fi 吗？"],

  // The server's refusals.
  "version": ["This page is from another release of Math24. Reload it.", "页面与房主的版本不同，请刷新页面。"],
  "bad_message": ["The host didn't understand this page. Reload it.", "房主无法识别页面的消息，请刷新页面。"],
  "too_large": ["That was too long to send.", "内容太长，无法发送。"],
  "too_fast": ["Too many taps in a short time. Join again to go on.", "操作太频繁，请重新加入。"],
  "bad_name": ["A name has 1 to 20 characters.", "名字需要 1 到 20 个字。"],
  "name_taken": ["Someone in the room already has that name.", "房间里已经有人用这个名字了。"],
  "no_such_room": ["There is no room with that code.", "没有这个房间，请检查房间号。"],
  "too_many_guesses": ["Too many wrong codes. Wait a minute.", "输错次数太多，请等一分钟。"],
  "room_full": ["The room is full.", "房间已满。"],
  "too_many_rooms": ["There are too many rooms already.", "房间数量已达上限。"],
  "opening_off": ["This host has only its own room.", "这台主机不能另开房间。"],
  "host_only": ["Only the host can do that.", "只有房主可以这样做。"],
  "no_hands": ["No hand fits these rules.", "没有符合这些规则的题目。"],
  "host_left": ["The host has left, so the room is closed.", "房主已离开，房间已关闭。"],
  "removed": ["The host has removed you from the room.", "你已被房主移出房间。"],
  "replaced": ["You have joined again from somewhere else.", "你已在别处重新加入。"],
  "bad_rules": ["These rules are out of range.", "规则超出了允许的范围。"],
  "no_players": ["Nobody has joined yet.", "还没有人加入。"],
  "not_now": ["That can't be done just now.", "现在不能这样做。"],
  "too_late": ["Too late: the round is over.", "晚了一步，这一局已经结束。"],
  "not_playing": ["Only a player can answer.", "只有参赛者可以作答。"],
};

let chinese = browserMemory.get("chinese") ?? navigator.language.toLowerCase().startsWith("zh");

/** @param {string} key @param {...(string | number)} values @returns {string} */
export function say(key, ...values) {
  return (WORDS[key]?.[chinese ? 1 : 0] ?? key).replace(/\{(\d)\}/g, (_, index) => String(values[index]));
}

/** Fills in the texts that index.html asks for. */
export function translatePage() {
  document.documentElement.lang = chinese ? "zh-Hans" : "en";
  document.title = say("title");
  for (const element of document.querySelectorAll("[data-say]")) element.textContent = say(element.dataset.say);
  for (const element of document.querySelectorAll("[data-label]")) element.setAttribute("aria-label", say(element.dataset.label));
}

export function switchLanguage() {
  chinese = !chinese;
  browserMemory.set("chinese", chinese);
  translatePage();
}
