//! A date is the same whoever punctuated it.

use crate::normal_date;

#[test]
fn a_whole_date_is_found_however_it_is_written() {
    for text in [
        "2024-10-21",
        "2024. 10. 21.",
        "２０２４／１０／２１",
        "2024年10月21日 下午",
        "第3轮 2024年10月21日",
        "二〇二四年十月二十一日",
        "2024-10-21T09:30:00",
        "20241021093000",
        "21.10.2024",
        "10/21/2024",
        "October 21, 2024",
        "ngày 21 tháng 10 năm 2024",
    ] {
        assert_eq!(normal_date(text).as_deref(), Some("2024-10-21"), "{text}");
    }
}

#[test]
fn what_is_missing_or_doubtful_is_left_off() {
    for (text, date) in [
        ("2024.5", Some("2024-05")),
        ("5/2024", Some("2024-05")),
        ("2024.??.21", Some("2024")),
        ("2024-00-00", Some("2024")),
        ("02/03/2024", Some("2024")),
        ("0000-00-00", None),
        ("Round 12", None),
    ] {
        assert_eq!(normal_date(text).as_deref(), date, "{text}");
    }
}
