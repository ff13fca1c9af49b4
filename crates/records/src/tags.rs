//! What each format calls a game's tags and its result.

use xiangqi_rules::judge::Outcome;

pub(super) struct Tag {
    /// As in PGN.
    pub(super) name: &'static str,
    /// Labels in simplified and in traditional Chinese.
    pub(super) chinese: [&'static str; 2],
    /// Empty if DhtmlXQ lacks the tag.
    pub(super) dhtmlxq: &'static str,
    /// Its names in CBF, in chess programs and in other lists.
    aliases: &'static [&'static str],
}

const fn tag(
    name: &'static str,
    chinese: [&'static str; 2],
    dhtmlxq: &'static str,
    aliases: &'static [&'static str],
) -> Tag {
    Tag { name, chinese, dhtmlxq, aliases }
}

pub(super) const RESULT: Tag = tag("Result", ["结果", "結果"], "result", &["Kết quả", "棋局结果"]);

static TAGS: [Tag; 31] = [
    tag("Title", ["标题", "標題"], "title", &["Name", "棋局标题"]),
    tag("Event", ["赛事", "賽事"], "event", &["Contest", "比赛", "比賽", "比赛名称", "Giải"]),
    tag("Date", ["日期", "日期"], "date", &["比赛日期", "时间", "Ngày"]),
    tag("Site", ["地点", "地點"], "place", &["比赛地点"]),
    tag("Round", ["轮次", "輪次"], "round", &[]),
    tag("Group", ["组别", "組別"], "group", &[]),
    tag("Table", ["台次", "臺次"], "table", &[]),
    tag("Red", ["红方", "紅方"], "red", &["White", "红方名称", "Đỏ"]),
    tag("RedTeam", ["红队", "紅隊"], "redteam", &[]),
    tag("RedElo", ["红等级分", "紅等級分"], "redrating", &["WhiteElo", "RedRating"]),
    tag("RedTime", ["红方用时", "紅方用時"], "redtime", &[]),
    tag("Black", ["黑方", "黑方"], "black", &["黑方名称", "Đen"]),
    tag("BlackTeam", ["黑队", "黑隊"], "blackteam", &[]),
    tag("BlackElo", ["黑等级分", "黑等級分"], "blackrating", &["BlackRating"]),
    tag("BlackTime", ["黑方用时", "黑方用時"], "blacktime", &[]),
    tag("TimeControl", ["时间规则", "時間規則"], "timerule", &["TimeRule"]),
    tag("Termination", ["结束方式", "結束方式"], "endtype", &["ResultType"]),
    tag("Opening", ["开局", "開局"], "open", &["布局"]),
    tag("ECCO", ["ECCO", "ECCO"], "", &[]),
    tag("Annotator", ["解说", "解說"], "remark", &["Commentator", "评论", "讲评"]),
    tag("Author", ["录入", "錄入"], "author", &["Creator", "作者"]),
    tag("Referee", ["裁判", "裁判"], "judge", &[]),
    tag("Recorder", ["记录", "記錄"], "record", &[]),
    tag("Category", ["分类", "分類"], "class", &["URL"]),
    tag("Source", ["来源", "來源"], "", &["From"]),
    tag("EventType", ["赛事类型", "賽事類型"], "", &["ContestType"]),
    RESULT,
    tag("FEN", ["局面", "局面"], "", &["初始局面"]),
    tag("Format", ["格式", "格式"], "", &[]),
    tag("Game", ["Game", "Game"], "", &[]),
    tag("SetUp", ["SetUp", "SetUp"], "", &[]),
];

/// The tag with this name in any format, in any letter case.
pub(super) fn find(label: &str) -> Option<&'static Tag> {
    TAGS.iter().find(|tag| tag.name.eq_ignore_ascii_case(label)).or_else(|| {
        let is_label = |name: &&str| name.eq_ignore_ascii_case(label);
        TAGS.iter().find(|tag| tag.chinese.iter().chain(tag.aliases).any(is_label))
    })
}

pub(super) fn find_dhtmlxq(field: &str) -> Option<&'static Tag> {
    TAGS.iter().find(|tag| !field.is_empty() && tag.dhtmlxq == field)
}

/// Whether the tag of this name tells how to read the record, and so is not kept with the game.
pub(super) fn is_structural(name: &str) -> bool {
    matches!(name, "Result" | "FEN" | "Format" | "Game" | "SetUp")
}

/// The result as PGN writes it.
pub const fn result_code(outcome: Option<Outcome>) -> &'static str {
    match outcome {
        Some(Outcome::RedWins) => "1-0",
        Some(Outcome::BlackWins) => "0-1",
        Some(Outcome::Draw) => "1/2-1/2",
        None => "*",
    }
}

/// The result in simplified and in traditional Chinese.
pub(super) const fn result_in_chinese(outcome: Option<Outcome>) -> [&'static str; 2] {
    match outcome {
        Some(Outcome::RedWins) => ["红胜", "紅勝"],
        Some(Outcome::BlackWins) => ["黑胜", "黑勝"],
        Some(Outcome::Draw) => ["和棋", "和棋"],
        None => ["未知", "未知"],
    }
}

/// `Some(None)` for a word which says that the result is unknown.
pub(super) fn outcome_named(word: &str) -> Option<Option<Outcome>> {
    Some(match word {
        "1-0" | "1:0" | "2-0" | "2:0" | "红胜" | "紅勝" | "红先胜" | "紅先勝" | "红方胜"
        | "紅方勝" | "先胜" | "先勝" | "黑负" | "黑負" => Some(Outcome::RedWins),
        "0-1" | "0:1" | "0-2" | "0:2" | "黑胜" | "黑勝" | "红先负" | "紅先負" | "黑方胜"
        | "黑方勝" | "先负" | "先負" | "红负" | "紅負" => Some(Outcome::BlackWins),
        "1/2-1/2" | "½-½" | "0.5-0.5" | "1-1" | "1:1" | "和棋" | "和局" | "红先和" | "紅先和"
        | "先和" | "和" => Some(Outcome::Draw),
        "*" | "未知" => None,
        _ => return None,
    })
}

/// XQF and CBR give 4 to a study with several results.
pub(super) const fn outcome_numbered(number: u8) -> Option<Outcome> {
    match number {
        1 => Some(Outcome::RedWins),
        2 => Some(Outcome::BlackWins),
        3 => Some(Outcome::Draw),
        _ => None,
    }
}
