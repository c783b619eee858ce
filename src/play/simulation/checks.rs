//! Holding a database against what really happened, and against another.

use std::collections::BTreeSet;

use super::model::{Model, Win, start_of};
use crate::play::ledger::{Ledger, settled_at};
use crate::play::{Calendar, Day, Judge, Judged, Records, Statistics, Tally};
use crate::replay::BoardSource;
use crate::store::{Database, DatabaseError, Ending, Facts, Summary};

/// `honest` are the wins that nothing on either computer can have helped. `may_have_lost_facts` excuses a record.
pub fn check(
    database: &mut Database,
    model: &Model,
    honest: &BTreeSet<Win>,
    may_have_lost_facts: bool,
) -> Result<(), DatabaseError> {
    let all = database.all()?;
    let mut ledger = Ledger::default();
    ledger.add(Facts { games: all.clone(), disclosures: database.disclosures()? });
    let (mut for_few, mut for_many) = (Judge::for_few_games(database), Judge::for_many_games(database)?);
    let mut copies = Vec::new();
    for game in all.iter().filter(|game| !game.notes.practice) {
        let standing = ledger.standing(game);
        assert_eq!(
            [for_few.standing(game)?, for_many.standing(game)?],
            [standing; 2],
            "the store's standing is another"
        );
        assert!(!standing.is_ranked || (game.source.is_unknown_to_player() && !game.notes.assisted && !game.is_early));
        if let Some(start) = start_of(game)
            && !game.is_from_file()
            && !game.life.is_deleted()
            && let Some(stored) = database.readable_game(game.key)?
        {
            assert!(
                standing.is_ranked || game.ending() != Ending::Won || !honest.contains(&(start, game.time_ms)),
                "an honest win sets no record: {game:?}"
            );
            copies.push((start, stored.replay.moves(), game, standing));
        }
    }
    for played in model.kept.values() {
        let mut holders =
            copies.iter().filter(|(start, moves, ..)| *start == played.start && moves.starts_with(&played.moves));
        let (_, moves, game, standing) = holders.next().unwrap_or_else(|| panic!("a game is lost: {played:?}"));
        if *moves == played.moves {
            match played.end {
                Some(end) => assert_eq!(end, (game.ending(), game.time_ms)),
                None => assert!(game.can_be_continued()),
            }
            assert!(
                may_have_lost_facts || !(played.must_set_no_record && standing.is_ranked),
                "a record is untrue: {game:?}"
            );
        }
    }
    let listed: usize = database.groups()?.iter().map(|group| group.games).sum();
    assert_eq!(listed, database.history()?.len());
    for category in database.groups()?.iter().map(|group| group.category).collect::<BTreeSet<_>>() {
        let has_ended = |game: &&Summary| game.ending() != Ending::Playing && !game.notes.practice;
        let own = all.iter().filter(has_ended).filter(|game| game.is_own && game.category() == category);
        let judge =
            |game: &Summary| Judged { id: 0, game: *game, player: String::new(), standing: ledger.standing(game) };
        let mut judged: Vec<Judged> = own.map(judge).collect();
        assert_eq!(Tally::of(database, &[category])?, Tally::new(&judged), "a tally is out of date");
        judged.retain(|judged| judged.standing.is_ranked && !judged.game.life.is_deleted());
        judged.sort_by_key(|judged| settled_at(&judged.game));
        let (found, of_every_game) =
            (Records::of(database, &[category], None)?, Records::among(judged.iter().collect()));
        assert_eq!(figures(&found), figures(&of_every_game), "a record was passed over");
    }
    // The next check finds out whether all that happens until then drops the tallies that it outdates.
    let _ = Tally::keep_all(database);
    Ok(())
}

fn figures(records: &Records) -> String {
    let bests = [records.with_flags, records.without_flags].map(|bests| {
        let time = bests.time.map(|game| game.time_ms);
        (time, bests.speed.map(|game| game.speed()), bests.efficiency.map(|game| game.efficiency()))
    });
    let fastest = records.best.iter().map(|best| &best.game).chain(records.best_by_bbbv.values());
    format!("{bests:?} {:?}", fastest.map(|game| game.time_ms).collect::<Vec<_>>())
}

/// All that a player can find out about their games, without the numbers by which one database knows them.
pub fn as_told(database: &Database) -> Result<Vec<String>, DatabaseError> {
    let (mut judge, calendar) = (Judge::for_many_games(database)?, Calendar::of(database)?);
    let mut told = Vec::new();
    for game in database.all()?.iter().filter(|game| game.board.is_some() && !game.notes.practice) {
        let figures = (game.category(), game.ending(), game.life.is_deleted(), game.time_ms, game.format, game.is_own);
        let line = format!("{:?} {figures:?} {:?}", start_of(game), judge.standing(game)?);
        // A file that is deleted, imported and deleted again leaves the same trace twice.
        if !(game.is_from_file() && game.life.is_deleted() && told.contains(&line)) {
            told.push(line);
        }
        if let BoardSource::Daily(daily) = game.source {
            told.push(format!(
                "{daily:?} {:?}",
                match calendar.day(daily) {
                    Some(Day::Solved { time_ms, is_on_time, .. }) => Some((Some(is_on_time), time_ms)),
                    Some(Day::SolvedLater) => Some((None, None)),
                    _ => None,
                }
            ));
        }
    }
    for (all, records) in Statistics::of_every_mode(database)? {
        let best: Vec<u64> = records.best.iter().map(|best| best.game.time_ms).collect();
        told.push(format!(
            "{:?}",
            (all.category, all.with_imports, all.played_here, all.streak, all.best_streak, best, all.recent_times())
        ));
    }
    told.extend(database.all_answers()?.iter().map(|answer| format!("{answer:?}")));
    told.sort();
    Ok(told)
}
