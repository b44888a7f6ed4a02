//! Trouble with the player's own files.

use super::Say;
use crate::files::worksheet::{Worksheet, WorksheetError};
use crate::files::{FileError, Foreign, LineError};

impl Say for FileError {
    fn chinese(&self) -> String {
        use FileError::*;
        match self {
            Read { path, cause } => format!("无法读取 {}：{}", path.display(), cause.chinese()),
            Write { path, cause } => format!("无法写入 {}：{}", path.display(), cause.chinese()),
            StandardOutput(_) => "无法写入标准输出".into(),
            NotText { path, kind } => format!("{} 是{}", path.display(), kind.chinese()),
            OverInput(path) => format!("{} 就是输入文件，请把结果写到别的文件", path.display()),
            OverDatabase(path) => format!("{} 是数据库，请把结果写到别的文件", path.display()),
            ArrayTooLarge => "JSON 数组最大 64 MiB；请改用每行一手牌的 JSON Lines，它没有大小限制".into(),
            BrokenArray { line } => format!("第 {line} 行：JSON 数组有误或不完整"),
            SpreadJson { line } => format!("第 {line} 行：一条 JSON 记录跨了多行，请每行写一条（JSON Lines）"),
            Cancelled => "已中途停止，没有保存任何内容".into(),
        }
    }
}

impl Say for Foreign {
    fn chinese(&self) -> String {
        String::from(match self {
            Foreign::Workbook => "电子表格，不是文本文件；请打开后另存为 CSV",
            Foreign::Document => "文档，不是文本文件；请把文字复制到 .txt 文件里",
            Foreign::Archive => "压缩包，不是文本文件；请先解压",
            Foreign::DataSet => "二进制数据表（Parquet、Arrow 或 SQLite）；请先转换成 JSON Lines 或 CSV",
            Foreign::Picture => "图片，不是文本文件；请把牌输入到 .txt 文件里",
            Foreign::Utf32 => "用 UTF-32 编码的；请另存为 UTF-8",
            Foreign::Binary => "二进制文件；请把内容另存为纯文本或 CSV",
        })
    }
}

impl Say for LineError {
    fn chinese(&self) -> String {
        use LineError::*;
        match self {
            Hand(error) => error.chinese(),
            Target(error) => error.chinese(),
            WrongSize { expected, found } => format!("应有 {expected} 个数，实际有 {found} 个"),
            TooLong => "这一行超过了 1 MiB".into(),
            Quotes => "单元格两边的引号不配对".into(),
            CellCount { expected, found } => format!("这一行有 {found} 格，但表头有 {expected} 格"),
            EmptyCell => "有一张牌的单元格是空的".into(),
            UnnamedColumns => "无法判断哪几列是牌，请加上表头".into(),
            TwoHands => "给出了两手不同的牌".into(),
            TwoTargets(one, other) => format!("给出了两个不同的目标数：{one} 和 {other}"),
            Json { column } => format!("第 {column} 列处不是有效的 JSON"),
            NotAnObject => "不是 JSON 对象".into(),
            NoHand => "找不到牌，键名应为 cards、nums、numbers、hand、puzzle 或 input".into(),
            NoAnswer => "缺少“answer”键，或它的值不是字符串".into(),
        }
    }
}

impl Say for WorksheetError {
    fn chinese(&self) -> String {
        use WorksheetError::*;
        match self {
            Count => format!("每份可以有 1 到 {} 道题", Worksheet::MAX_COUNT),
            Copies => format!("可以生成 1 到 {} 份", Worksheet::MAX_COPIES),
            LongTitle => format!("标题最多 {} 个字", Worksheet::MAX_TITLE_CHARS),
            Unprintable(missing) => format!("字体里没有“{}”，请从标题中去掉", missing.escape_debug()),
            TooFewHands { available } => {
                format!("符合条件的牌只有 {available} 手，请减少题数，或改选难度、目标数、用牌范围")
            }
            TooFewSheets { available } => {
                format!("符合条件的牌只有 {available} 手，不够让每份都不同，请减少题数或份数")
            }
            Pdf(cause) => format!("无法生成 PDF：{cause}"),
            File(error) => error.chinese(),
        }
    }
}
