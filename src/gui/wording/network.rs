//! Rooms and sync.

use super::Say;
use crate::game::versus::MatchError;
use crate::net::AddressError;
use crate::net::client::ClientError;
use crate::net::protocol::{Refusal, VERSION};
use crate::net::sync::{BadToken, SyncError};

const NOT_MATH24: &str = "这个地址上运行的不是算24点";

fn other_version(theirs: u32) -> String {
    format!("对方的协议版本是 {theirs}，本机是 {VERSION}，请让两边使用同一版本的算24点")
}

impl Say for MatchError {
    fn chinese(&self) -> String {
        match self {
            MatchError::NameTaken => "房间里已经有人用这个名字了",
            MatchError::BadRules => "一场比赛有 1 到 50 局，每局 1 到 600 秒",
            MatchError::NoPlayers => "还没有人加入",
            MatchError::NotNow => "现在不能这样做",
            MatchError::TooLate => "晚了一步，这一局已经结束",
            MatchError::NotPlaying => "只有参赛者可以作答",
        }
        .into()
    }
}

impl Say for Refusal {
    fn chinese(&self) -> String {
        match self {
            Refusal::Match(error) => return error.chinese(),
            Refusal::Version => "两边的协议版本不同，请使用同一版本的算24点",
            Refusal::BadMessage => "房主无法识别这条消息",
            Refusal::TooLarge => "内容太长，无法发送",
            Refusal::TooFast => "操作太频繁，请重新加入",
            Refusal::BadName => "名字需要 1 到 20 个字",
            Refusal::NoSuchRoom => "没有这个房间，请检查房间号",
            Refusal::TooManyGuesses => "输错次数太多，请等一分钟",
            Refusal::RoomFull => "房间已满",
            Refusal::TooManyRooms => "房间数量已达上限",
            Refusal::OpeningOff => "这台主机不能另开房间",
            Refusal::HostOnly => "只有房主可以这样做",
            Refusal::NoHands => "没有符合这些规则的题目",
            Refusal::HostLeft => "房主已离开",
            Refusal::Removed => "你已被房主移出房间",
            Refusal::Replaced => "你已在别处重新加入",
        }
        .into()
    }
}

impl Say for ClientError {
    fn chinese(&self) -> String {
        match self {
            ClientError::Unreachable(_) => "连不上房主，请检查地址，并确认用的是同一个网络".into(),
            ClientError::NotMath24 => NOT_MATH24.into(),
            ClientError::HungUp => "房主没有应答就断开了连接，可能人数已满，请稍后再试".into(),
            ClientError::Version { host } => other_version(*host),
            ClientError::Lost => "与房主的连接已中断".into(),
            ClientError::Refused(refusal) => refusal.chinese(),
        }
    }
}

impl Say for AddressError {
    fn chinese(&self) -> String {
        match self {
            AddressError::Form => "地址的写法类似 192.168.1.5:2424",
            AddressError::Scheme => "只能使用 http:// 地址，算24点不支持加密连接",
        }
        .into()
    }
}

impl Say for BadToken {
    fn chinese(&self) -> String {
        "口令是一行文字，1 到 200 个字符".into()
    }
}

impl Say for SyncError {
    fn chinese(&self) -> String {
        match self {
            SyncError::Unreachable(_) => "连不上对方，请检查地址，并确认用的是同一个网络".into(),
            SyncError::NotMath24 => NOT_MATH24.into(),
            SyncError::Version { server } => other_version(*server),
            SyncError::Off => "对方没有开启同步".into(),
            SyncError::WrongToken => "口令不对，请到另一台电脑上核对".into(),
            SyncError::TooManyGuesses => "口令输错次数太多，请等一分钟".into(),
            SyncError::Server(status) => format!("对方无法使用自己的记录（HTTP 状态 {status}），原因见对方的日志"),
            SyncError::Player(error) => error.chinese(),
        }
    }
}
