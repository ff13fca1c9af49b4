//! Shares out something scarce, connections or pages, so that no stranger keeps a player out.
//!
//! Nobody can be told from a stranger before they have shown a secret. So a newcomer is not
//! refused for the strangers who came first: it takes the place of the one who has stayed longest.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashMap};
use std::net::IpAddr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::task::{Context, Poll};

use tokio::sync::oneshot;

/// A later place has a higher one.
type PlaceId = u64;
/// Whom a place is counted against; `None` for a proxy, until it says for whom it speaks.
pub(super) type Source = Option<IpAddr>;

#[derive(Clone, Copy, Debug)]
pub(super) struct Quota {
    pub(super) places: usize,
    /// Further places, for when players hold all the others.
    pub(super) reserve: usize,
    /// The seats that one address keeps whoever else is waiting.
    pub(super) seats_per_address: usize,
    pub(super) strangers_per_address: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Status {
    Stranger,
    Seated,
}

struct Occupant {
    source: Source,
    status: Status,
    /// Dropping it tells the [`Place`] that it is lost.
    _tenure: oneshot::Sender<()>,
}

#[derive(Default)]
struct Crowd {
    strangers: BTreeSet<PlaceId>,
    seated: BTreeSet<PlaceId>,
}

impl Crowd {
    fn of(&mut self, status: Status) -> &mut BTreeSet<PlaceId> {
        match status {
            Status::Stranger => &mut self.strangers,
            Status::Seated => &mut self.seated,
        }
    }
}

struct Census {
    quota: Quota,
    next_id: PlaceId,
    occupants: HashMap<PlaceId, Occupant>,
    crowds: HashMap<Source, Crowd>,
}

impl Census {
    fn has_free_place(&self) -> bool {
        self.occupants.len() < self.quota.places
    }

    /// Also holds the occupant's address to its share of strangers.
    fn insert(&mut self, id: PlaceId, occupant: Occupant) {
        let is_limited = occupant.source.is_some();
        let crowd = self.crowds.entry(occupant.source).or_default();
        crowd.of(occupant.status).insert(id);
        self.occupants.insert(id, occupant);
        if is_limited
            && crowd.strangers.len() > self.quota.strangers_per_address
            && let Some(&oldest) = crowd.strangers.first()
        {
            self.remove(oldest);
        }
    }

    fn remove(&mut self, id: PlaceId) -> Option<Occupant> {
        let occupant = self.occupants.remove(&id)?;
        let crowd = self.crowds.get_mut(&occupant.source)?;
        crowd.of(occupant.status).remove(&id);
        if crowd.strangers.is_empty() && crowd.seated.is_empty() {
            self.crowds.remove(&occupant.source);
        }
        Some(occupant)
    }

    /// Returns whether a newcomer now has a place.
    fn make_way(&mut self) -> bool {
        if self.has_free_place() {
            return true;
        }
        if let Some(stranger) = oldest_of_largest(self.crowds.values().map(|c| &c.strangers)) {
            self.remove(stranger);
            return true;
        }
        if self.occupants.len() < self.quota.places.saturating_add(self.quota.reserve) {
            return true;
        }
        let hoards = self.crowds.iter().filter(|(source, crowd)| {
            source.is_some() && crowd.seated.len() > self.quota.seats_per_address
        });
        let Some(seat) = oldest_of_largest(hoards.map(|(_, crowd)| &crowd.seated)) else {
            return false;
        };
        self.remove(seat);
        true
    }
}

fn oldest_of_largest<'a>(groups: impl Iterator<Item = &'a BTreeSet<PlaceId>>) -> Option<PlaceId> {
    let ranks = groups.filter_map(|group| Some((group.len(), Reverse(*group.first()?))));
    ranks.max().map(|(_, Reverse(oldest))| oldest)
}

#[derive(Clone)]
pub(super) struct Places(Arc<Mutex<Census>>);

impl Places {
    pub(super) fn new(quota: Quota) -> Self {
        let census =
            Census { quota, next_id: 0, occupants: HashMap::new(), crowds: HashMap::new() };
        Self(Arc::new(Mutex::new(census)))
    }

    pub(super) fn taken(&self) -> usize {
        self.census().occupants.len()
    }

    pub(super) fn has_free_place(&self) -> bool {
        self.census().has_free_place()
    }

    /// For one who is known to be a stranger.
    pub(super) fn take_free(&self, source: Source) -> Option<Place> {
        let mut census = self.census();
        census.has_free_place().then(|| self.allot(&mut census, source, Status::Stranger))
    }

    /// For a player, or one who may yet prove to be one.
    pub(super) fn claim(&self, source: Source, status: Status) -> Option<Place> {
        let mut census = self.census();
        census.make_way().then(|| self.allot(&mut census, source, status))
    }

    fn allot(&self, census: &mut Census, source: Source, status: Status) -> Place {
        let (tenure, lost) = oneshot::channel();
        let id = census.next_id;
        census.next_id += 1;
        census.insert(id, Occupant { source, status, _tenure: tenure });
        Place { badge: Badge { places: self.clone(), id }, lost: Some(lost) }
    }

    fn census(&self) -> MutexGuard<'_, Census> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Held until it is dropped, or given to a newcomer.
pub(super) struct Place {
    badge: Badge,
    lost: Option<oneshot::Receiver<()>>,
}

impl Place {
    pub(super) fn badge(&self) -> Badge {
        self.badge.clone()
    }

    /// Ready once the place has gone to another.
    pub(super) fn poll_lost(&mut self, context: &mut Context<'_>) -> Poll<()> {
        if let Some(lost) = &mut self.lost {
            let _ = std::task::ready!(std::pin::pin!(lost).poll(context));
            self.lost = None;
        }
        Poll::Ready(())
    }
}

impl Drop for Place {
    fn drop(&mut self) {
        self.badge.places.census().remove(self.badge.id);
    }
}

/// Records what is learnt of a place's occupant. It does nothing once the place has gone.
#[derive(Clone)]
pub(super) struct Badge {
    places: Places,
    id: PlaceId,
}

impl Badge {
    pub(super) fn set_status(&self, status: Status) {
        self.amend(|occupant| occupant.status = status);
    }

    pub(super) fn set_address(&self, address: IpAddr) {
        self.amend(|occupant| occupant.source = Some(address));
    }

    fn amend(&self, change: impl FnOnce(&mut Occupant)) {
        let mut census = self.places.census();
        if let Some(mut occupant) = census.remove(self.id) {
            change(&mut occupant);
            census.insert(self.id, occupant);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::task::Waker;

    use super::Status::{Seated, Stranger};
    use super::*;

    const QUOTA: Quota =
        Quota { places: 4, reserve: 0, seats_per_address: 2, strangers_per_address: 2 };

    fn from(host: u8) -> Source {
        Some([127, 0, 0, host].into())
    }

    fn fill<const N: usize>(places: &Places, comers: [(u8, Status); N]) -> [Place; N] {
        comers.map(|(host, status)| places.claim(from(host), status).unwrap())
    }

    fn are_lost<const N: usize>(held: &mut [Place; N]) -> [bool; N] {
        held.each_mut().map(|p| p.poll_lost(&mut Context::from_waker(Waker::noop())).is_ready())
    }

    #[test]
    fn an_address_keeps_its_players_and_only_its_newest_strangers() {
        let places = Places::new(QUOTA);
        let mut held = fill(&places, [(1, Stranger), (1, Stranger)]);
        held[0].badge().set_status(Seated);
        let mut later = fill(&places, [(1, Stranger), (1, Stranger)]);
        assert_eq!((are_lost(&mut held), are_lost(&mut later)), ([false, true], [false; 2]));
        drop((held, later));
        assert!(places.census().crowds.is_empty() && places.taken() == 0);
    }

    #[test]
    fn when_all_is_taken_the_address_with_most_strangers_gives_way() {
        let places = Places::new(QUOTA);
        let mut held = fill(&places, [(1, Seated), (2, Stranger), (3, Stranger), (3, Stranger)]);
        assert!(places.take_free(from(4)).is_none());
        let _newcomer = places.claim(from(4), Seated).unwrap();
        assert_eq!(are_lost(&mut held), [false, false, true, false]);
    }

    #[test]
    fn players_give_way_only_where_one_address_hoards_seats() {
        let places = Places::new(Quota { reserve: 1, ..QUOTA });
        let mut held = fill(&places, [1, 2, 2, 2, 3].map(|host| (host, Seated)));
        assert_eq!(are_lost(&mut held), [false; 5]);
        let _newcomer = places.claim(from(4), Seated).unwrap();
        assert_eq!(are_lost(&mut held), [false, true, false, false, false]);
        assert!(places.claim(from(5), Seated).is_none());
    }

    #[test]
    fn a_proxy_is_not_limited_but_those_for_whom_it_speaks_are() {
        let places = Places::new(QUOTA);
        let mut held = [(); 3].map(|()| places.claim(None, Stranger).unwrap());
        assert_eq!(are_lost(&mut held), [false; 3]);
        for place in &held {
            place.badge().set_address([127, 0, 0, 1].into());
        }
        assert_eq!(are_lost(&mut held), [true, false, false]);
    }
}
