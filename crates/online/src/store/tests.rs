use std::fs;

use super::*;
use crate::lobby::{Capacity, Lobby};

/// A room as the first release stored it.
const FIRST_FORMAT: &str = r#"{"seats":[{"secret":"00000000000000000000000000000001",
    "name":"Lan","acked":1,"left":false},{"secret":"00000000000000000000000000000002",
    "name":"","acked":0,"left":false}],"game":1,"step":1,"line":{"moves":["h2e2"],
    "limit":"fifty"},"clock":{"control":{"minutes":5,"increment_seconds":0},
    "left":[300000,300000]},"request":null,"declined":[],"result":null,"used_at":5}"#;

fn row(n: u128, json: &str) -> Write {
    Write { code: Code::from_entropy(n), json: Some(json.into()) }
}

/// What Black has left in the first room, `after` a server has started on `store`.
fn blacks_time(store: &Store, first_time: u64, after: u64) -> u64 {
    let Loaded { rooms, now } = store.load(first_time).unwrap();
    let lobby = Lobby::new(Capacity::Rooms(9), rooms);
    let state = lobby.rooms().next().unwrap().state(Code::from_entropy(1), None, 0, now + after);
    state.clocks.unwrap().black_ms
}

/// The bytes of a file with one room, as a clean stop leaves them and as a kill does.
fn files_with_a_room(path: &Path) -> [Vec<u8>; 2] {
    let store = Store::open(path).unwrap();
    store.commit(&[row(1, FIRST_FORMAT)], 5).unwrap();
    store.commit(&[], 6).unwrap();
    let killed = fs::read(path).unwrap();
    drop(store);
    [fs::read(path).unwrap(), killed]
}

#[test]
fn a_damaged_room_is_set_aside_and_the_others_load() {
    let store = Store::in_memory();
    let illegal = FIRST_FORMAT.replace("h2e2", "h2h8");
    store.commit(&[row(1, FIRST_FORMAT), row(2, &illegal), row(3, "{")], 5).unwrap();
    let rooms = store.load(0).unwrap().rooms;
    assert_eq!((rooms.len(), rooms[0].1.moves().len()), (1, 1));
    let transaction = store.0.begin_write().unwrap();
    assert_eq!(transaction.open_table(SET_ASIDE).unwrap().iter().unwrap().count(), 2);
}

#[test]
fn a_clock_is_charged_for_the_time_that_each_server_was_up_and_for_no_other() {
    let store = Store::in_memory();
    store.commit(&[row(1, FIRST_FORMAT)], 5).unwrap();
    for (up_until, left) in [(40_005, 260_000), (50_005, 250_000)] {
        store.commit(&[], up_until).unwrap();
        assert_eq!(blacks_time(&store, 900_000_000, 0), left);
    }
    assert_eq!(blacks_time(&store, 900_000_000, 7000), 243_000, "it runs with nobody back");
}

#[test]
fn a_room_from_a_release_without_room_time_starts_as_it_stood() {
    let store = Store::in_memory();
    store.commit(&[row(1, FIRST_FORMAT)], 5).unwrap();
    let transaction = store.0.begin_write().unwrap();
    transaction.delete_table(TIME).unwrap();
    transaction.commit().unwrap();
    for first_time in [900_000_000, 950_000_000] {
        assert_eq!(blacks_time(&store, first_time, 1000), 299_000);
    }
}

#[test]
fn a_file_from_a_later_version_keeps_every_byte() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("hosted.redb");
    let store = Store::open(&path).unwrap();
    let transaction = store.0.begin_write().unwrap();
    transaction.open_table(ABOUT).unwrap().insert("format", 2).unwrap();
    transaction.commit().unwrap();
    let killed = fs::read(&path).unwrap();
    drop(store);
    for bytes in [fs::read(&path).unwrap(), killed] {
        fs::write(&path, &bytes).unwrap();
        assert!(matches!(Store::open_or_renew(&path), Err(StoreError::Newer(2))));
        assert!(fs::read(&path).unwrap() == bytes);
    }
}

#[test]
fn a_file_in_use_is_not_taken_for_a_damaged_one() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("hosted.redb");
    let _first = Store::open(&path).unwrap();
    let second = Store::open_or_renew(&path);
    assert!(matches!(second, Err(StoreError::Database(redb::Error::DatabaseAlreadyOpen))));
}

#[test]
fn a_file_that_is_cut_short_is_refused_by_a_server_and_set_aside_by_a_host() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("hosted.redb");
    let [whole, _] = files_with_a_room(&path);
    for (n, length) in (1..).zip([0, 5, 100, 4096, whole.len() / 2, whole.len() - 1]) {
        fs::write(&path, &whole[..length]).unwrap();
        if length > 0 {
            assert!(matches!(Store::open(&path), Err(StoreError::Damaged(_))), "{length}");
        }
        let (store, set_aside) = Store::open_or_renew(&path).unwrap();
        let kept_as = folder.path().join(format!("hosted.redb.damaged-{n}"));
        assert_eq!(set_aside.unwrap().kept_as, kept_as);
        assert!(fs::read(kept_as).unwrap() == whole[..length]);
        store.commit(&[row(2, FIRST_FORMAT)], 5).unwrap();
        assert_eq!(store.load(0).unwrap().rooms.len(), 1);
    }
}

#[test]
fn whichever_bytes_are_changed_the_room_is_whole_or_the_file_is_set_aside() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("hosted.redb");
    let mut random = fastrand::Rng::with_seed(1);
    let mut damaged = 0;
    for whole in files_with_a_room(&path) {
        let in_use: Vec<usize> = (0..whole.len()).filter(|&at| whole[at] != 0).collect();
        for round in 0..60 {
            let at =
                if round < 20 { random.usize(..320) } else { *random.choice(&in_use).unwrap() };
            let mut bytes = whole.clone();
            bytes[at] ^= random.u8(1..);
            fs::write(&path, bytes).unwrap();
            let (store, set_aside) = Store::open_or_renew(&path).unwrap();
            let rooms = store.load(0).unwrap().rooms;
            assert_eq!(rooms.len(), usize::from(set_aside.is_none()), "byte {at}");
            damaged += usize::from(set_aside.is_some());
        }
    }
    assert!(damaged > 10, "{damaged}");
}

#[cfg(unix)]
#[test]
fn only_its_owner_may_read_the_file_or_what_is_set_aside() {
    use std::os::unix::fs::PermissionsExt;
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("hosted.redb");
    fs::write(&path, "not a database").unwrap();
    fs::set_permissions(&path, PermissionsExt::from_mode(0o644)).unwrap();
    let (_, set_aside) = Store::open_or_renew(&path).unwrap();
    for file in [path, set_aside.unwrap().kept_as] {
        assert_eq!(file.metadata().unwrap().permissions().mode() & 0o777, 0o600);
    }
}
