//! What there is to say about a finished game, in a newcomer's words.

use crate::board::Level;
use crate::game::Phase;
use crate::generate::Daily;
use crate::play::{Among, Calendar, Day, NoRecord, Placing, Rank, Record, Session};
use crate::replay::BoardSource;
use crate::ui::board::Lesson;
use crate::ui::kit::Speech;
use crate::words::{Msg, Words, ratio, say};

pub struct Outcome {
    pub is_won: bool,
    pub is_record: bool,
    /// A word or two, to stand over the time.
    pub title: String,
    pub time_ms: u64,
    pub speech: Speech,
    pub rank: Option<Rank>,
    /// A daily board that was solved at the first try has the streak that it is part of, which may be 0.
    pub daily: Option<(Daily, usize)>,
    pub next_level: Option<Level>,
    /// The result has been copied for a chat.
    pub is_copied: bool,
}

impl Outcome {
    pub fn of(session: &Session, lesson: Option<&Lesson>, calendar: &Calendar, words: &Words) -> Self {
        let (live, placing) = (session.live(), session.placing());
        let today = session.now().today();
        let is_won = live.game().phase() == Phase::Won;
        let daily = match live.replay().source {
            BoardSource::Daily(daily) if is_won && session.can_set_record() => {
                Some((daily, calendar.streak_with(daily.date, today)))
            }
            _ => None,
        };
        // Each day has another board, so a first time on one is no news.
        let is_record =
            matches!(placing, Some(Placing::Record { previous_ms }) if daily.is_none() || previous_ms.is_some());
        let title = match placing {
            _ if !is_won => Msg::ResultLost,
            _ if daily.is_some() => Msg::ResultDaily,
            Some(Placing::Record { previous_ms: Some(_) }) => Msg::ResultRecord,
            _ if session.rank().is_some_and(|rank| matches!(rank.records[..], [Record::Time(_), ..])) => {
                Msg::ResultRecord
            }
            _ => Msg::ResultWon,
        };
        let mut speech = match daily {
            _ if !is_won && let Some(lesson) = lesson => lesson.speech(words, live.game()),
            _ if !is_won => Speech::headed(&words.get(Msg::TipLost)),
            Some((daily, _)) if !is_record => {
                let body = match calendar.keeps_streak(today) {
                    // The calendar has yet to hear of this win.
                    _ if !matches!(calendar.day(daily), Some(Day::Solved { .. })) => String::new(),
                    true => say!(words, DailyComeBack, count = calendar.streak(today).count()),
                    false => words.get(Msg::DailyLate),
                };
                Speech { heading: words.get(Msg::DaySolved), body, ..Speech::default() }
            }
            _ => Speech::headed(&of_win(session, words)),
        };
        let records = other_records(session, words);
        if let Some((first, rest)) = records.split_first() {
            speech = match daily {
                None if !is_record => {
                    let best = (rest.len() < 2).then_some(speech.body);
                    Speech { heading: first.clone(), body: words.join(rest.iter().cloned().chain(best)), ..speech }
                }
                _ => Speech { body: words.join(records), ..speech },
            };
        }
        speech.aside = aside(session, words);
        Self {
            is_won,
            is_record,
            title: words.get(title),
            time_ms: live.elapsed_ms(),
            speech,
            rank: session.rank().cloned(),
            daily,
            next_level: session.comparison().and_then(|comparison| comparison.next_level).filter(|_| is_won),
            is_copied: false,
        }
    }

    /// A medal is for the three best times, unless that is the slowest of all.
    pub fn has_medal(&self) -> bool {
        self.rank.as_ref().is_some_and(|&Rank { place, wins, .. }| place == 1 || (place <= 3 && place < wins))
    }

    pub fn label(&self, words: &Words) -> String {
        let rank = self.rank.as_ref().filter(|rank| rank.wins > 1).map(|rank| ranking(rank, words));
        let parts = [self.title.clone(), words.duration(self.time_ms), self.speech.label()];
        parts.into_iter().chain(rank).collect::<Vec<_>>().join(" · ")
    }
}

/// The place of a win, and among how many.
pub fn ranking(rank: &Rank, words: &Words) -> String {
    format!("{} {}", words.ordinal(rank.place), say!(words, RankOf, count = rank.wins))
}

/// The first line of what it returns is the heading.
fn of_win(session: &Session, words: &Words) -> String {
    let (live, time_ms) = (session.live(), session.live().elapsed_ms());
    let best_ms = session.comparison().and_then(|comparison| comparison.best_other_ms).unwrap_or(time_ms);
    let is_daily = matches!(live.replay().source, BoardSource::Daily(_));
    match session.placing() {
        None => String::new(),
        Some(Placing::Record { previous_ms: None })
            if session.comparison().is_some_and(|comparison| comparison.is_only_win) =>
        {
            say!(words, StandingFirst, board = words.board(live.game().spec()))
        }
        Some(Placing::Record { previous_ms: None }) => {
            let category = live.replay().category();
            say!(words, StandingFirstTime, board = words.category(category.spec, words.variant(category.variant)))
        }
        Some(Placing::Record { .. }) => {
            say!(words, StandingRecord, time = words.difference(best_ms.saturating_sub(time_ms)))
        }
        Some(Placing::FirstOfItsKind) => words.get(Msg::StandingFirstOfKind),
        Some(Placing::Behind) => say!(words, StandingBest, time = words.duration(best_ms)),
        Some(Placing::NoRecord(reason)) => words.get(match reason {
            NoRecord::Practice => Msg::StandingPractice,
            NoRecord::Assisted if is_daily => Msg::StandingDailyAssisted,
            NoRecord::NotOwn | NoRecord::Assisted => Msg::StandingAssisted,
            NoRecord::Repeated if is_daily => Msg::StandingDailyAgain,
            NoRecord::Repeated => Msg::StandingRepeated,
            NoRecord::Early => Msg::StandingEarly,
            NoRecord::NotDealt(BoardSource::File) => Msg::StandingFile,
            NoRecord::NotDealt(BoardSource::Code) => Msg::StandingCode,
            NoRecord::NotDealt(_) => Msg::StandingElsewhere,
        }),
    }
}

/// A sentence for each record besides the best time. Only a player who has asked for the measures hears their names.
fn other_records(session: &Session, words: &Words) -> Vec<String> {
    let is_expert = session.settings().details;
    let told = |record: &Record| {
        let among = |message, among| {
            let kind = match among {
                Among::All => "all",
                Among::WithFlags => "flags",
                Among::WithoutFlags => "none",
            };
            words.with(message, vec![("kind", kind.into())])
        };
        Some(match *record {
            Record::Time(kind) => words.get(if kind == Among::WithFlags { Msg::NewsFlags } else { Msg::NewsNoFlags }),
            Record::Speed(kind) => among(if is_expert { Msg::NewsSpeedExpert } else { Msg::NewsSpeed }, kind),
            Record::Efficiency(kind) => {
                among(if is_expert { Msg::NewsEfficiencyExpert } else { Msg::NewsEfficiency }, kind)
            }
            Record::TimeAtBbbv(bbbv) => return is_expert.then(|| say!(words, NewsAtBbbv, value = bbbv)),
            Record::Streak(wins) => say!(words, NewsStreak, count = wins),
            Record::Mastery(wins) => say!(words, NewsMastery, count = wins),
        })
    };
    session.rank().iter().flat_map(|rank| &rank.records).filter_map(told).collect()
}

/// How far a lost game got, its rescues, and the measures for a player who has asked for them.
fn aside(session: &Session, words: &Words) -> String {
    let live = session.live();
    let (game, mut parts) = (live.game(), Vec::new());
    if game.phase() == Phase::Lost {
        let safe = game.spec().safe_cells();
        parts.push(say!(words, ResultCleared, percent = 100 * (safe - game.remaining()) / safe));
    }
    if let count @ 1.. = live.timed().notes().rescues {
        parts.push(say!(words, ResultRescues, count = count));
    }
    if session.settings().details
        && let Some(measures) = live.timed().final_measures()
    {
        let bbbv = match measures.solved_bbbv {
            solved if solved < measures.bbbv => format!("{solved}/{}", measures.bbbv),
            all => all.to_string(),
        };
        let speed = ratio(measures.speed(live.elapsed_ms()));
        let efficiency = ratio(measures.efficiency(live.timed().clicks().total()));
        parts.push(say!(words, ResultMeasures, bbbv = bbbv, speed = speed, efficiency = efficiency));
    }
    parts.join(" · ")
}
