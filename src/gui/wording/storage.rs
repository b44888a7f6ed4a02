//! Trouble with the game's own files.

use std::io;

use super::Say;
use crate::store::Notice;
use crate::store::player::{PlayerError, SetAside};
use crate::store::solutions::DatabaseError;

/// A rare cause keeps the system's own words.
impl Say for io::Error {
    fn chinese(&self) -> String {
        use io::ErrorKind::*;
        match self.kind() {
            NotFound => "找不到文件或文件夹".into(),
            PermissionDenied => "没有权限".into(),
            IsADirectory => "这是文件夹，不是文件".into(),
            NotADirectory => "路径中有一段不是文件夹".into(),
            StorageFull | QuotaExceeded => "磁盘空间不足".into(),
            ReadOnlyFilesystem => "磁盘是只读的".into(),
            AddrInUse => "端口已被占用".into(),
            ConnectionRefused => "对方拒绝了连接".into(),
            TimedOut => "等待超时".into(),
            _ => format!("系统错误（{self}）"),
        }
    }
}

impl Say for DatabaseError {
    fn chinese(&self) -> String {
        use DatabaseError::*;
        match self {
            Missing { path } => format!("{} 不存在", path.display()),
            Foreign { path } => format!("{} 不是本游戏的题库，已保持原样", path.display()),
            Outdated { path } => format!("{} 是其他版本生成的", path.display()),
            Damaged { path, .. } => format!("{} 已损坏", path.display()),
            Read { path, cause } => format!("无法读取 {}：{}", path.display(), cause.chinese()),
            Write { path, cause } => format!("无法写入 {}：{}", path.display(), cause.chinese()),
        }
    }
}

impl Say for PlayerError {
    fn chinese(&self) -> String {
        match self {
            PlayerError::Newer { path } => {
                format!("{} 来自更新的版本，已保持原样，新的成绩会留给那个版本", path.display())
            }
            PlayerError::Damaged { path, cause } => {
                format!("{} 已损坏，暂时无法修复：{}", path.display(), cause.chinese())
            }
            PlayerError::Database { path, cause } => format!("无法使用 {}：数据库出错（{cause}）", path.display()),
            PlayerError::Io { path, cause } => format!("无法使用 {}：{}", path.display(), cause.chinese()),
        }
    }
}

impl Say for SetAside {
    fn chinese(&self) -> String {
        format!("成绩文件已损坏，原文件另存为 {}（找回了 {} 条成绩）", self.kept_as.display(), self.rescued)
    }
}

impl Say for Notice {
    fn chinese(&self) -> String {
        match self {
            Notice::Rebuilding(cause) => format!("{}，正在重新生成", cause.chinese()),
            Notice::NoDatabase(cause) => format!("{}；答案将改为当场计算", cause.chinese()),
            Notice::NoMemo(cause) => format!("{}；当场算出的答案不会保存", cause.chinese()),
            Notice::PlayerFileSetAside(set_aside) => set_aside.chinese(),
        }
    }
}
