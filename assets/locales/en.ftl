title = Minesweeper
language-name = English

## Panel

status-playing = playing
status-lost = game over
status-won = you win
    .neutral = won
level-beginner = Beginner
level-intermediate = Intermediate
level-expert = Expert
mode-no-guess = No-guess
mode-fair = Fair
mode-classic = Classic
mode-strict = Strict { $mode }
mode-safe-start = { $mode }, safe start
mode-daily = Daily
logic = Logic
logic-needed = Logic: { $grade }
grade-any = Any
grade-easy = Easy
grade-medium = Medium
grade-hard = Hard
grade-evil = Evil
meaning-easy = One number at a time.
meaning-medium = You’ll compare two numbers.
meaning-hard = A step or two gets tricky.
meaning-evil = Three or more tricky steps.
meaning-any = Some easy, some tricky.
meaning-graded = No guessing, with { $grade } logic.
meaning-no-guess = No guessing. Logic always works.
meaning-fair = Random mines, but a forced guess is always safe.
strict = Strict
meaning-strict = A guess that you could have avoided always loses.
meaning-strict-mode = { $mode }: a needless guess always loses.
strict-not-classic = For No-guess and Fair games.
meaning-classic = Random mines. You may have to guess.
level-facts = { $width } × { $height }, { $mines ->
        [one] 1 mine
       *[other] { $mines } mines
    }
level-best = Best { $time }
level-no-best = No win yet
next-mode = Your next game will be { $mode }.
cancel = Cancel
new-game = New game
back-to-game = Back to your game
choose-game = Choose a board
fullscreen = Fullscreen
close = Close
back = Back
menu = Menu
leave-fullscreen = Leave fullscreen
with-key = { $label } ({ $key })

## Under the board

tip-first-click = { $device ->
        [touch] Tap any cell to start.
        [keys] Move with the arrows, and press { $open_key } to start.
       *[mouse] Click any cell to start.
    } The first cell’s always safe.
tip-no-guess = { $device ->
        [touch] Tap any cell to start.
        [keys] Move with the arrows, and press { $open_key } to start.
       *[mouse] Click any cell to start.
    } You’ll never have to guess.
tip-fair = { $device ->
        [touch] Tap any cell to start.
        [keys] Move with the arrows, and press { $open_key } to start.
       *[mouse] Click any cell to start.
    } If you ever have to guess, you’re safe.
tip-strict = { $device ->
        [touch] Tap any cell to start.
        [keys] Move with the arrows, and press { $open_key } to start.
       *[mouse] Click any cell to start.
    } After that, a needless guess always loses.
tip-rescued = Rescued! The mine moved out of your way.
guess-refused = That’s a mine that can’t move, so nothing opened. Try another cell.
deal-busy = Finding a no-guess board…
deal-failed = Too many mines for a no-guess board. Try fewer, or play Classic.
deal-failed-start = Can’t start a no-guess board here. Try a corner, or play Classic.
deal-failed-board = Couldn’t make a no-guess board like this. Try another size, or play Classic.
deal-classic = Play Classic
deal-failed-grade = That logic level doesn’t fit this size. Try another.
deal-grade = Play { $grade }
tip-fixed-board = The mines are already placed, so your first click isn’t safe.
tip-flag = { $device ->
        [touch] Press and hold a mine to flag it.
        [keys] Press { $flag_key } on a mine to flag it.
       *[mouse] Right-click a mine to flag it.
    }
tip-chord = Tip: once a number has all its flags, { $device ->
        [touch] tap it
        [keys] press { $open_key } on it
       *[mouse] click it
    } to open the rest.
tip-middle-chord = Tip: once a number has all its flags, middle-click it to open the rest.
tip-flag-mode = Flag mode is on. { $device ->
        [touch] Tap to flag, hold to open.
        [keys] Clicks place flags, but { $open_key } still opens.
       *[mouse] Clicks place flags.
    }
tip-all-flagged = All flags placed! Open the other cells to win.
tip-lost = You hit a mine.
tip-practice = Just practice. This game isn’t saved in your stats.
tip-position = Just practice. The hidden mines are made up to fit the numbers.
tip-pencil = { $device ->
        [keys] Pencil: { $open_key } notes “safe”, { $flag_key } notes “mine”.
        [touch] Pencil: tap to note “safe”, hold to note “mine”.
       *[mouse] Pencil: click to note “safe”, right-click to note “mine”.
    }
pencil-marks = Pencil marks
pencil-no-more = No more marks to undo. Once more takes back a move, which counts as help.
pencil-erase = Erase marks
pencil-done = Done
action-pencil-safe = Pencil: safe
action-pencil-mine = Pencil: mine
help-pencil = Pencil note: safe / mine
tip-practice-waiting = Just practice. Your game is paused.

## Result

result-lost = Game over
result-won = You win!
result-daily = Daily solved!
result-seconds = seconds
result-measures = 3BV { $bbbv } · { $speed } 3BV/s · IOE { $efficiency }
ordinal = { $place ->
        [one] { $place }st
        [two] { $place }nd
        [few] { $place }rd
       *[other] { $place }th
    }
rank-of = of your { $count ->
        [one] one win
       *[other] { $count } wins
    }
rank-first = Your time to beat
seconds = { $seconds } s
result-cleared = { $percent }% cleared
result-rescues = { $count ->
        [one] 1 rescue
       *[other] { $count } rescues
    }
details = Details
detail-zini = Ideal (ZiNi)
detail-speed = Speed (3BV/s)
detail-bbbv = Work (3BV)
show-why = Show me why
next-level = Try { $level }
meaning-bbbv = Fewest clicks needed without flags
meaning-speed = How much you cleared each second
meaning-clicks = Left + right + chords
meaning-efficiency = Work per click. 1 is very good.
meaning-zini = About the fewest clicks needed with flags
meaning-time = From your first click to your last
meaning-time-paused = Not counting your pauses
meaning-logic = How tricky this board was
rescues = Rescues
meaning-rescues = Mines moved from under a forced guess
meaning-estimate = The whole board, at your speed so far
measure-time = Time
measure-bbbv = 3BV
measure-speed = 3BV/s

## New game

custom-width = Width
custom-height = Height
custom-mines = Mines
custom-density = { $percent }% of the cells are mines.
custom-bad-side = Width and height can be 1 to { $most }.
custom-too-large = Too big for Fair or Strict. The most is { $most } cells.
custom-bad-mines = This size fits 0 to { $most } mines.
more-options = More options
fewer-options = Fewer options
about-more-options = Custom size, Strict and more
first-click = First click
first-click-opening = Opens an area
first-click-safe = Just safe

## Pause and records

pause = Pause
unpause = Resume
start-over = Start over
paused = Paused
paused-how = { $device ->
        [touch] Tap to resume
        [keys] Press { $key } to resume
       *[mouse] Click to resume
    }
result-record = New record!
standing-first =
    First win on { $board }!
    Now you’ve got a time to beat.
standing-first-time =
    New best for { $board }!
    Now you’ve got a time to beat.
standing-first-of-kind = First win with this kind of start!
standing-record = { $time } faster than your old best!
news-no-flags = Your best time without flags!
news-flags = Your best time with flags!
news-speed = Your quickest pace{ $kind ->
        [flags] {" "}with flags
        [none] {" "}without flags
       *[all] {""}
    }!
news-speed-expert = Best 3BV/s{ $kind ->
        [flags] {" "}with flags
        [none] {" "}without flags
       *[all] {""}
    }!
news-efficiency = Your most efficient win{ $kind ->
        [flags] {" "}with flags
        [none] {" "}without flags
       *[all] {""}
    }!
news-efficiency-expert = Best IOE{ $kind ->
        [flags] {" "}with flags
        [none] {" "}without flags
       *[all] {""}
    }!
news-at-bbbv = Best time at 3BV { $value }!
news-streak = { $count } wins in a row!
news-mastery = { $count } wins in 100, your most!
standing-best =
    Nicely done!
    Your best is { $time }.
counter-left-clicks = Left
counter-right-clicks = Right
counter-chords = Chords
counter-click-rate = Clicks/s
counter-cleared = Cleared
standing-assisted =
    Solved with help
    Win on your own to set a record.
standing-daily-assisted =
    Solved with help
    Only a first try without help counts for your streak.
standing-repeated =
    Solved!
    Only new boards set records.
standing-daily-again =
    Solved!
    You’ve seen this board before, so it doesn’t count for the daily.
standing-early =
    Solved early!
    Dailies don’t count before their day.
standing-practice =
    Practice solved!
    Practice doesn’t set records.
standing-file =
    Nicely done!
    Boards from files don’t set records.
standing-code =
    Nicely done!
    Shared boards don’t set records.
standing-elsewhere =
    Nicely done!
    Only new boards set records.
measure-efficiency = IOE
measure-clicks = Clicks
mark-paused = paused
mark-resumed = resumed
mark-assisted = with help
mark-repeated = seen before
mark-early = early
mark-not-dealt = shared board

## Sharing

play-again = Play this board again
again = Again
tip-start-cell = Start on the ticked cell.
tip-daily = Start on the ticked cell. Solve it first try, without hints, for your streak.
share = Share
share-open = Share or enter a code
daily-small = Small board
daily-big = Big board
daily-of = Daily · { $day }
daily-date = { $weekday ->
        [1] Monday
        [2] Tuesday
        [3] Wednesday
        [4] Thursday
        [5] Friday
        [6] Saturday
       *[7] Sunday
    } { $day }
month = { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    }
month-short = { $month ->
        [1] Jan
        [2] Feb
        [3] Mar
        [4] Apr
        [5] May
        [6] Jun
        [7] Jul
        [8] Aug
        [9] Sep
        [10] Oct
        [11] Nov
       *[12] Dec
    }
day-of-month = { $day } { $month }
daily-month = { $month } { $year }
daily-weekday = { $day ->
        [1] M
        [2] T
        [3] W
        [4] T
        [5] F
        [6] S
       *[7] S
    }
daily-streak = { $count }-day streak
daily-come-back = { $count ->
        [one] That starts a streak. See you tomorrow!
       *[other] That’s { $count } days in a row. See you tomorrow!
    }
daily-late = Today’s boards are waiting!
streak-none = No streak right now
streak-start = Solve { $left ->
        [small] the small board
        [big] the big board
       *[both] either board
    } to start one.
streak-keep = Solve { $left ->
        [small] the small board
        [big] the big board
       *[both] either board
    } to keep it going!
streak-tomorrow = New boards tomorrow!
streak-nearly-best = One more day ties your best!
streak-is-best = That’s your best ever!
streak-best = Your best is { $count } days.
previous-month = Previous month
next-month = Next month
day-new =
    Difficulty: { $grade }
    Everyone gets the same board.
day-solved = Solved on your first try!
day-solved-later =
    Solved!
    Only a first try without help counts for your streak.
day-open =
    In progress
    Pick up where you left off.
day-missed =
    Not this time
    You can still solve it for fun.
day-not-solved = Not solved on the day
copy-result = Copy result
shared-title = Minesweeper Daily { $date }
shared-solved-in = Solved in { $time }, first try
shared-solved = Solved, first try
shared-solved-later = Solved, with help or another try
shared-missed = Not this time
share-own = This board’s code
share-none = Open a cell first, and this board gets a code.
share-other = Play a friend’s board
share-how = Paste or type a code, or paste a board link.
copy = Copy
copied = Copied
copy-link = Copy link
about-link = A board link for other tools. It shows the mines, so this game won’t set a record.
paste = Paste
play = Play
code-copied = Code copied!
code-character = That’s not a share code. Codes have only letters and digits.
code-typo = That code has a typo, or part of it is missing.
code-newer = That code needs a newer version of the game.

## History

history = Stats
loading = Loading…
history-empty = No games yet. Play one and it’ll show up here!
history-unreadable = Couldn’t read your games.
category = { $board } · { $mode }
all-games = All games
today = Today
yesterday = Yesterday
days-ago = { $count } days ago
weeks-ago = { $count } weeks ago
months-ago = { $count ->
        [one] a month ago
       *[other] { $count } months ago
    }
wins-ago = { $count } wins ago
trend-faster = You’re { $time } faster than { $since }
trend-slower = You’re { $time } slower than { $since }
trend-steady-at = You’ve held steady over your last { $count } wins
trend-too-few = { $wins ->
        [0] Win { $count } games to see your trend
        [one] One win so far. { $count } more for your trend!
       *[other] { $wins } wins so far. { $count } more for your trend!
    }
trend-typical = Typical
patterns = Your patterns
patterns-about = How long you take to spot each one
patterns-slowest = Costs you the most time
patterns-missed = You miss this one most
patterns-none-weak = No weak spot. Stay sharp!
patterns-new = Try this next
patterns-not-yet = Not yet
patterns-train = Train
stat-played = Played
stat-won = Won ({ $percent }%)
stat-streak = Streak (best { $best })
stat-best = Best time
stat-efficiency = Efficiency (IOE)
chart-title = { $measure }, last { $count } wins
chart-empty = Win twice without help to see your chart.
tab-games = Games
tab-progress = Progress
tab-records = Records
best-times = Best times
stat-mastery = Most wins in 100
stat-average = Last { $count } average
stat-under = Wins under { $time }
stat-mean-speed = Average 3BV/s
stat-mean-efficiency = Average IOE
record-speed = Best 3BV/s
record-efficiency = Best efficiency
with-flags = With flags
without-flags = No flags
records-by-bbbv = Best time for each 3BV
records-empty = Win without help to set your first record.
records-unclaimed = Imported wins count once you mark them as yours, under All games.
games-with-safe-start = Games with a safe start
games-with-opening = Games with an opening
today-counts = Today: { $played } played, { $won } won
today-best = Best today: { $time }
today-no-best = No best time yet
today-bars = Bars show how far you got
filter-all = All
filter-wins = Wins
filter-near-misses = Near misses
about-near-misses = Lost with at least 80% done
filter-source = Source
filter-empty = No games match.
bounds-open = More filters
bounds-on = More filters: on
bounds-title = More filters
bounds-last-days = { $count ->
        [one] Today
       *[other] Last { $count } days
    }
bounds-from = From
bounds-to = To
bounds-least = Lowest 3BV
bounds-most = Highest 3BV
bounds-how = Write dates like { $date }. Leave a box empty for no limit.
bounds-bad-date = That’s not a date. Write it like { $date }.
bounds-bad-number = 3BV is a whole number.
bounds-backwards = Those are the wrong way round.
bounds-clear = Clear
bounds-apply = Show games
source-any = Any source
source-here = Played here
source-imported = Imported
player-any = Any player
player-own = My games
column-player = Player
show-restarts = Show { $count ->
        [one] 1 quick restart
       *[other] { $count } quick restarts
    }
hide-restarts = Hide { $count ->
        [one] 1 quick restart
       *[other] { $count } quick restarts
    }
own-game = Counts as yours. Click if it isn’t.
others-game = Someone else’s. Click if it’s yours.
import-folder = Import a folder of replays
import = Import
open = Open
clear = Clear
importing = Importing: { $percent }%, { $count } games so far
imported = Imported { $added } new. You already had { $known }.
imported-as-own = They count as yours.
imported-names = They’re from { $count } players.
imported-claimed = These { $count } games now count as yours.
import-failed = { $count } failed. { $cause }
import-bad-files = Skipped files
import-which = Which?
import-cannot-write = { $count } more couldn’t be saved. Is the disk full?
import-cancelled = Stopped with { $count } to go.
import-failed-many = { $count } failed.
import-mine = These are mine
names-title = Which names are yours?
names-about = Their games will count in your records.
names-none = No name
import-ask = These games will join your history and records. Are they yours?
list-range = { $first }–{ $last } of { $count }
page-up = Previous page (Page Up)
page-down = Next page (Page Down)
column-date = Date
column-result = Result
column-rank = Rank
column-notes = Notes
ending-won = Won
ending-lost = Lost
ending-abandoned = Abandoned
ending-unfinished = Unfinished
continue-game = Continue
clear-history = Clear your history
clear-question = Delete { $count ->
        [one] your one game
       *[other] all { $count } games
    }, with records, replays and Practice progress? You can’t undo this.
clear-confirm = Delete everything
clear-keep = Keep
delete-game = Delete this game
delete-question = Delete the game of { $date } ({ $result }, { $time }), with its replay and any record? You can’t undo this.
delete-confirm = Delete

## Viewer

watch = Replay
viewer-play = Play (Space)
viewer-pause = Pause (Space)
viewer-back = Previous move (Left)
viewer-on = Next move (Right)
viewer-speed = Speed (Up, Down)
previous-game = Previous game ([)
next-game = Next game (])
export-title = Export the game as EVF

## Trouble with files

dismiss = OK
job-failed = Oops, something went wrong there. You can keep playing.
games-newer = Games aren’t being saved: your history is from a newer version. It’s been left alone. File: { $file }
games-damaged = Games aren’t being saved: your history is damaged and couldn’t be replaced. Is the disk full? File: { $file }
games-salvaged = Your history was damaged. { $count ->
        [0] No finished game could be salvaged, so we started a new one.
        [one] One game was salvaged.
       *[other] { $count } games were salvaged.
    } The old file is kept as { $file }
games-remade = Your history was gone or empty, so we started a new one with this game. File: { $file }
games-busy = Another program is using your history. Keep playing, and we’ll save when it’s free. File: { $file }
not-deleted = Nothing was deleted: your history couldn’t be changed. Try again later.
games-kept-for-later = Your last moves couldn’t be saved yet. They’re kept, and will be added at the next start. File: { $file }
games-read-from-copy = Your history is damaged and can’t be replaced right now. Games that could be read: { $count }. File: { $file }
games-not-kept = Your last moves couldn’t be saved: { $cause }. File: { $file }
store-failed = Saving didn’t work. We’ll try again with your next move.
in-other-window = That game is open in another window.
game-gone = That game has been deleted.
game-damaged = One saved game is damaged and won’t open. File: { $file }
games-unsaved = Games can’t be saved: { $cause }. Is the disk full, or the folder read-only? You can keep playing. File: { $file }
settings-newer = Your settings are from a newer version, so they aren’t used or changed. File: { $file }
settings-damaged = Your settings file is damaged. It’s been left alone. File: { $file }
settings-not-toml = Settings aren’t saved until the bad line in this file is fixed. File: { $file }
settings-unsaved = Settings can’t be saved: { $cause }. File: { $file }
settings-line = Settings, line { $line }: { $cause }. File: { $file }

## Hints

sentences = { $first } { $second }
hint = Hint
odds = Odds
show-odds = Show the odds
hide-odds = Hide the odds
undo = Undo
flag-mode = Clicks and taps place flags
thinking = Thinking…
lesson-where = Where?
lesson-why = Why?
lesson-next = Next
lesson-previous = Previous step
lesson-back = Back
tip-odds = Each figure is the chance of a mine, in percent.
tip-odds-certain = Every marked cell is certain.
tip-odds-even = Every cell has the same chance of a mine: { $percent }%
tip-odds-waiting = Odds show after your first click, and count as help. You can hide them in the menu.
tip-odds-estimated = This one’s too tangled to count exactly, so the figures are estimates.
hint-first-click = Open a cell first. Hints need some numbers to work with.
hint-exists = There’s a safe cell. No need to guess!
hint-open = Now open the { $count ->
        [one] ticked cell.
       *[other] ticked cells.
    }
hint-unflag-and-open = Take your flag off the ticked cell, then open it.
    .neutral = Take the flag off the ticked cell, then open it.
flag-mines = Flag mines
hint-costs-record = Games with hints don’t set records.
hint-costs-streak = Dailies with hints don’t count for your streak.
help-costs-record = Games with help don’t set records
tip-odds-untouched = Anywhere else: { $percent }%
tip-odds-rest = Chance of a mine anywhere else: { $percent }%
hint-wrong-flag = One of your flags is wrong. That cell is safe!
    .neutral = One of the flags is wrong. That cell is safe!
hint-guess = Time to guess. The cell with the die is safest: { $percent }% chance of a mine.
hint-free-guess = You have to guess, so any guess is safe now. The cell with the die will do.
hint-undone = You’ve opened the ticked cell before, so it’s still safe.
    .neutral = The ticked cell was open before, so it’s still safe.
hint-tangled = Too tangled to be sure. The cell with the die looks safest, at about { $percent }%.
hint-look = Look at the circled { $count ->
        [one] number.
       *[other] numbers.
    }
hint-look-and-count = { $count ->
        [0] Count the mines that are left.
        [one] Look at the circled number, and count the mines that are left.
       *[other] Look at the circled numbers, and count the mines that are left.
    }

## The steps of a proof

step-satisfied = { $number ->
        [0] The circled blank touches no mines, so its
        [1] The circled 1 already has its mine, so its other
       *[other] The circled { $number } already has its { $number } mines, so its other
    } { $count ->
        [one] neighbour is safe.
       *[other] neighbours are safe.
    }
step-cornered = The circled { $number } { $count ->
        [one] has just one cell for its mine, so that’s a mine.
       *[other] has just { $count } cells for its mines, so they’re all mines.
    }
step-cornered-reduced = The circled { $number } already has { $known ->
        [one] one mine
       *[other] { $known } mines
    }, so it needs { $sum } more. { $count ->
        [one] Its last cell must be a mine.
       *[other] Its last { $count } cells must be mines.
    }
step-reduction = The { $mark ->
        [hexagon] { $number } in the hexagon
       *[circle] circled { $number }
    } already touches { $known ->
        [one] one mine
       *[other] { $known } mines
    }, so it needs only { $sum } more.
pattern = This is the { $name } pattern.
pattern-reduced = Take away the known mines, and it’s the { $name } pattern.
pattern-hole = This is a hole: the cells that these two numbers share lie on both sides.
pattern-both-ends = It works from the other end too, so the mines always face the { $number }s.
step-inside = The circled { $first } has { $a ->
        [one] its mine
       *[other] { $a } mines
    } in the dotted cells. The { $second } in the hexagon touches them all and needs no more, so its other { $safe ->
        [one] cell is safe.
       *[other] cells are safe.
    }
step-overflow = The circled { $first } allows only { $a ->
        [one] one mine
       *[other] { $a } mines
    } in the striped cells. The { $second } in the hexagon needs { $b }, so its other { $mines ->
        [one] cell is a mine.
       *[other] cells are mines.
    }
step-fills = The striped cells must still hold { $a ->
        [one] a mine
       *[other] { $a } mines
    }. That’s all the circled { $first } needs, so its other { $safe ->
        [one] cell is safe.
       *[other] cells are safe.
    }
trio-puts-in = The { $mark ->
        [hexagon] { $number } in the hexagon
       *[circle] circled { $number }
    } can’t fit all its mines elsewhere, so it puts at least { $count ->
        [one] one
       *[other] { $count }
    } in { $cells }.
trio-passes-on = The { $number } in the hexagon touches all the dotted cells. It needs { $count } more, in the striped cells.
trio-ends-chain = The circled { $number } gets all it needs from the striped cells, so its other { $count ->
        [one] cell is safe.
       *[other] cells are safe.
    }
trio-needs-more = The { $number } between them gets only { $given } from those cells, so its other { $count ->
        [one] cell is a mine.
       *[other] cells are mines.
    }
trio-takes-all = The { $number } between them uses up the mines of both, so the outer cells are safe.
trio-is-filled = That fills the { $number } between them{ $count ->
        [0] .
        [one] , so its other cell is safe.
       *[other] , so its other cells are safe.
    }
trio-outer-mines = No more mines fit next to it, so the outer cells are mines.
step-so-safe = That can’t happen, so the ticked cell is safe.
step-so-mine = That can’t happen, so this cell is a mine.
step-wrong-flag = { $count ->
        [one] Your flag there is wrong.
       *[other] Your flags there are wrong.
    }
    .neutral = { $count ->
            [one] The flag there is wrong.
           *[other] The flags there are wrong.
        }
step-many = Keep going the same way, and you get all of these.
counter-plain = The counter says { $left ->
        [0] no mines are left.
        [one] one mine is left.
       *[other] { $left } mines are left.
    }
counter-shows = The counter shows { $counter }.
counter-unproven = { $count ->
        [one] One flag isn’t proven yet.
       *[other] { $count } flags aren’t proven yet.
    }
counter-unflagged = { $count ->
        [one] One marked mine has no flag.
       *[other] { $count } marked mines have no flag.
    }
cells-dotted = the dotted cells
cells-striped = the striped cells
cells-lettered = the cells marked { $letter }
counter-left = So { $sum } { $left ->
        [one] mine is left.
       *[other] mines are left.
    }
group-of-one = The { $mark ->
        [hexagon] { $number } in the hexagon
       *[circle] circled { $number }
    } { $known ->
        [0] puts
       *[other] still needs { $sum }, so it puts
    } { $count ->
        [one] one mine
       *[other] { $count } mines
    } in { $cells }.
group-at-least = The marked numbers need at least { $count } in { $cells }.
group-at-most = The marked numbers allow at most { $count } in { $cells }.
count-none-left = No mines are left, so every other cell is safe.
count-all-left = { $count ->
        [one] One mine is left, and only one cell for it. That’s the mine.
       *[other] { $count } mines are left, and only { $count } cells for them. They’re all mines.
    }
count-one-group = { $left ->
        [one] The last mine is
       *[other] The last { $left } mines are
    } in the dotted cells, so the rest are safe.
count-groups = The groups hold { $sum } mines. That’s all of them, so the rest are safe.
count-rest-mines = The marked cells hold at most { $sum }. That leaves { $left } − { $most } = { $others } for { $others ->
        [one] one other cell, so it’s a mine.
       *[other] { $others } other cells, so they’re mines.
    }
count-exceeded = But that takes { $sum } mines, and { $left ->
        [0] none are left.
        [one] only one is left.
       *[other] only { $left } are left.
    }
count-unmet = But then, even with the { $others ->
        [one] one other cell
       *[other] { $others } other cells
    }, there’s room for only { $sum } of the { $left } mines left.
suppose-mine = What if the dashed cell were a mine?
suppose-safe = What if the dashed cell were safe?
first-case = The new dashed cell could go two ways. Case { $case }: it’s a mine.
second-case = Now the other way. Case { $case }: that cell is safe.
either-way = The new dashed cells come out the same either way.
forces-mines = Then the circled { $number } would need { $sum } more, so its last { $count ->
        [one] cell would be a mine.
       *[other] { $count } cells would be mines.
    }
forces-safe = Then the circled { $number } would be full, so its other { $count ->
        [one] cell would be safe.
       *[other] cells would be safe.
    }
supposed-needs = Then the circled { $first } would need { $a }, and the { $second } in the hexagon would need { $b }.
supposed-inside = The hexagon would put { $b ->
        [one] one mine
       *[other] { $b } mines
    } in the striped cells. That fills the circled { $first }, so its other { $safe ->
        [one] cell would be safe.
       *[other] cells would be safe.
    }
supposed-overflow = The circled { $first } would allow only { $a } in the striped cells. The hexagon needs { $b }, so its other { $mines ->
        [one] cell would be a mine
       *[other] cells would be mines
    }{ $safe ->
        [0] .
       *[other] , and the circled { $first }’s others would be safe.
    }
too-many = But then the { $number } in the starburst would touch { $count } mines. Too many!
too-few = But then the { $number } in the starburst { $count ->
        [0] couldn’t touch any mines.
        [one] could touch only one mine.
       *[other] could touch only { $count } mines.
    }
and-so-on = Every other way to fill the circled numbers fails too.

## Verdicts and the review

verdict-proven = The numbers showed that was a mine.
verdict-needless = No need to guess: the ticked cell was safe.
verdict-forced = You had to guess.
    .neutral = A guess was needed.
verdict-rescued = Rescued! You had to guess, so the mine moved.
    .neutral = Rescued! A guess was needed, so the mine moved.
verdict-rescued-pocket = Rescued! No number could ever settle this spot, so the mine moved.
verdict-rescued-tangle = Rescued! It was too tangled to judge in time, so the mine moved.
verdict-spared = You had to guess, so you were safe.
    .neutral = A guess was needed, so it was safe.
verdict-chord = A chord is never rescued.
verdict-chord-advice = When you have to guess, click the cell instead.
    .neutral = A click on the cell would have been safe.
verdict-strict = In Strict, a needless guess always hits a mine.
verdict-strict-chord = Your chord trusted a flag that was only a guess.
    .neutral = The chord trusted a flag that was only a guess.
verdict-bad-luck = Bad luck! You had to guess.
    .neutral = Bad luck! A guess was needed.
verdict-poor = You had to guess, but the cell with the die was better.
    .neutral = A guess was needed, but the cell with the die was better.
verdict-pocket = You had to guess: no number could settle this spot.
    .neutral = A guess was needed: no number could settle this spot.
verdict-unknown = Too tangled to tell if you had to guess.
    .neutral = Too tangled to tell if a guess was needed.
verdict-misled = A wrong flag sent your chord into a mine.
    .neutral = A wrong flag sent the chord into a mine.
verdict-risk = Your cell had a { $percent }% chance of a mine.
    .neutral = The chosen cell had a { $percent }% chance of a mine.
verdict-risk-about = Your cell had about a { $percent }% chance of a mine.
    .neutral = The chosen cell had about a { $percent }% chance of a mine.
verdict-survived = You got lucky!
    .neutral = That was lucky!
waited-safe = A { $seconds } s pause, but the ticked cell was safe.
waited-guess = A { $seconds } s pause with nothing safe. The cell with the die was safest, at { $percent }%.
moment-waited = A { $seconds } s pause
moment-proven = A mine you could have spotted
    .neutral = A mine that the numbers showed
moment-needless = Needless guess, { $percent }%: { $outcome }
moment-needless-about = Needless guess, about { $percent }%: { $outcome }
moment-forced = Forced guess, { $percent }%: { $outcome }
moment-rescue = Forced guess: the mine moved
moment-spared = Forced guess: no risk in this mode
moment-unknown = A guess too tangled to judge: { $outcome }
review-no-guesses = No guesses
review-guesses = Guesses: { $needless } needless, { $forced } forced
review-how = Pick a mark on the timeline to see more.
review-measures = 3BV { $bbbv } · { $speed } 3BV/s · IOE { $efficiency } · ZiNi { $zini } · Clicks { $clicks }
moment-survived = survived
moment-fatal = lost
review-next = Next mark
review-unfinished =
    This game isn’t over
    A hint, the odds or an export would cost it the record.
play-on = Play from here

## Why a game was slow

analysis = Why was I slow?
    .neutral = What took time?
part-findings = Findings
part-pace = Pace
finding-none = Nothing stands out.
finding-share = That’s { $percent }% of your time{ $usual ->
        [0] .
       *[other] . Top players lose about { $usual }%.
    }
finding-example = Show an example
time-moving = Moving the mouse
time-clicking = Clicking
time-looking = Looking around
time-single = Thinking: one number
time-pair = Thinking: two numbers
time-harder = Thinking: tricky spots
time-guess = Thinking: guesses
time-unknown = Thinking: other
show-trail = Trail
about-trail = Where the mouse has just been
show-waste = Waste
about-waste = A grey corner marks a wasted click or flag.
show-ideal = Ideal
about-odds = The chance of a mine in each cell
about-zini-path = Show the way with the fewest clicks beside yours
    .neutral = Show the way with the fewest clicks beside this one
zini-played = Your clicks: { $count }
    .neutral = Clicks: { $count }
zini-ideal = Ideal clicks: { $count }
measure-estimate = Full time
measure-effective = Useful clicks
measure-path = Mouse path
measure-stnb = STNB
pace-no-best = No other win to compare yet
pace-level = Level with your best (grey)
pace-behind = { $time } behind your best (grey)
pace-ahead = { $time } ahead of your best (grey)
slowness-findings = Where your time went
slowness-time = { $count ->
        [one] Your last game
       *[other] Your last { $count } games
    }: { $time }
slowness-empty = Finish a game without help to see where your time goes.
finding-single = { $count ->
        [one] One pause on a single number
       *[other] { $count } pauses on single numbers
    } took { $time }.
finding-patterns = { $count ->
        [one] One pause took { $time } on a pattern: { $technique }.
       *[other] { $count } pauses on patterns took { $time }. Costliest: { $technique }.
    }
finding-weakness = Your weak spot: { $technique }.
finding-reading = { $count ->
        [one] One pause
       *[other] { $count } pauses
    } took { $time } to read a new opening.
finding-travelling = { $count ->
        [one] One pause
       *[other] { $count } pauses
    } took { $time } before a move to another part of the board.
finding-guess = { $count ->
        [one] One pause
       *[other] { $count } pauses
    } took { $time } before a guess.
finding-detours = Mouse detours took { $time }.
finding-clicks = { $count ->
        [one] One wasted click
       *[other] { $count } wasted clicks
    } took about { $time }.
finding-flags = { $count ->
        [one] One flag wasn’t needed
       *[other] { $count } flags weren’t needed
    }, and took about { $time }.

## How to play

tutorial = How to play
welcome = Welcome to Minesweeper!
welcome-about = Pick a look. You can change it any time in Settings.
welcome-learn = Show me how to play
welcome-skip = I know how. Let’s play!
tutorial-page = { $page } of { $count }
tutorial-skip = Skip
tutorial-play = Start playing
tutorial-restart = Try this page again
tutorial-goal =
    { $device ->
        [touch] Tap any cell to start
        [keys] Move with the arrows, and press { $open_key } to open a cell
       *[mouse] Click any cell to start
    }
    Some cells hide mines. Open all the others to win. The first one is always safe.
tutorial-goal-done =
    The numbers are your clues
    A blank cell has no mines next to it, so it opens its neighbours for you.
tutorial-number =
    A number counts the mines around it
    The circled 2 touches eight cells, and two are mines. In a real game they’re hidden.
tutorial-deduce =
    { $device ->
        [touch] Tap the safe cell
        [keys] Open the safe cell
       *[mouse] Click the safe cell
    }
    The circled 1 touches one covered cell: its mine. The 1 in the hexagon shares it, so its other cell is safe.
tutorial-deduce-done =
    Right!
    Open every safe cell and you win.
tutorial-flags =
    { $device ->
        [touch] Press and hold the mine to flag it
        [keys] Press { $flag_key } on the mine to flag it
       *[mouse] Right-click the mine to flag it
    }
    It’s the only covered cell by the circled 1.
tutorial-flags-done =
    Flagged!
    The counter at the top shows how many mines are left. Do the same again to remove a flag.
tutorial-flag-instead =
    Not quite
    { $device ->
        [touch] Press and hold the covered cell by the circled 1, or turn on Flag mode and tap it.
        [keys] Go to the covered cell by the circled 1, and press { $flag_key }.
       *[mouse] Right-click the covered cell by the circled 1, or turn on Flag mode and click it.
    }
tutorial-chord =
    { $device ->
        [touch] Tap the circled 1
        [keys] Press { $open_key } on the circled 1
       *[mouse] Click the circled 1
    }
    Its mine is flagged, so one click opens all its other neighbours. That’s called a chord.
tutorial-middle-chord =
    Middle-click the circled 1
    Its mine is flagged, so one click opens all its other neighbours. That’s called a chord.
tutorial-chord-done =
    All in one click!
    A chord trusts your flags, so make sure they’re right.
tutorial-chord-instead =
    Not quite
    This time, try it on the circled number itself.
tutorial-pairs =
    { $device ->
        [touch] Tap the safe cell
        [keys] Open the safe cell
       *[mouse] Click the safe cell
    }
    The circled 1’s mine is in a dotted cell. The 1 in the hexagon touches both, so its third cell is safe.
tutorial-pairs-done =
    Right!
    You didn’t even need to know which dotted cell has the mine.
tutorial-open-instead =
    That one’s safe
    { $device ->
        [touch] Open it with a quick tap.
        [keys] Open it with { $open_key }.
       *[mouse] Open it with a plain click.
    }
tutorial-last =
    Now clear a whole board
    Stuck? Try a hint. The face at the top starts over.
tutorial-done =
    You’re ready!
    In No-guess mode, logic always gets you there.
tutorial-mine = Oops, that’s a mine. Try again!

## Huge boards and files

zoom-in = Zoom in
zoom-out = Zoom out
zoom-fit = Fit the board
minimap = Map of the board
cannot-open = Can’t open { $file }: { $cause }

## Settings

settings = Settings
group-look = Look and sound
group-controls = Mouse and keys
group-helpers = Helpers
group-window = Window
group-speed = Speed play
cell-size = Cell size
about-cell-size = Fix the size to keep your aim the same on every level
cell-fit = Fit
cell-pixels = { $count } px
cell-smaller = Smaller
cell-larger = Larger
option-fit-window = Fit the window to the board
about-fit-window = Works with a fixed cell size
option-live-counters = Live counters
about-live-counters = Show clicks and progress beside the board
option-plain-ending = Plain endings
about-plain-ending = No shade or celebration when a game ends
option-details = Expert stats
about-details = Show 3BV, speed and efficiency with results and in Stats
player-name = Your name
about-player-name = Shown in the games you export
theme-light = Light
theme-dark = Dark
theme-classic = Classic
theme-high-contrast = High contrast
language = Language
about-language = The translations are model-made.
language-system = System language
no-font = No font here can show { $tag }, so the game stays in English. Install one, such as a Noto font.
no-chinese-font = No font here has Chinese characters, so the game stays in English. Install one, such as Noto Sans CJK.
language-unshown = { $tag } (no font)
scale = Text size
about-scale = Buttons grow too, if there’s room
option-question-marks = Question marks
about-question-marks = Right-click a flag to turn it into a question mark
option-left-click-chords = Click a number to open around it
about-left-click-chords = Works once it has all its flags. Middle-click always does this.
option-flag-by-click = Click a number to flag around it
about-flag-by-click = Works when they must all be mines. These games don’t set records.
option-keys-at-pointer = Keys follow the mouse
about-keys-at-pointer = Open and flag keys work where the mouse is
option-wheel-zooms = Mouse wheel always zooms
about-wheel-zooms = When off, hold { $ctrl } to zoom a board that fits
option-shade = Shade a number’s neighbours
about-shade = Point at a number to see the cells it counts
option-fade = Fade finished numbers
about-fade = Numbers fade once there’s nothing left to do around them
option-warn = Warn about extra flags
about-warn = A starburst marks a number with too many flags
option-hide-clock = Hide the clock
about-hide-clock = You’ll still see your time at the end
option-motion = Animations
about-motion = Cells ripple open, and confetti falls
option-sound = Sound
about-sound = Soft clicks as you play, and a tune when you win
option-gpu = Use the graphics card
about-gpu = Try this if a big window feels slow. Needs a restart.
about-fullscreen = Fill the whole screen
about-keys = Use any key, or your mouse’s side buttons
change-keys = Change keys

## Keys

keys-moves = Moves
keys-games = Games
keys-coach = Hints
keys-view = View
keys-screens = Screens
keys-how = Click a key to change it, or + to add another.
keys-waiting = Press a key or a spare mouse button for “{ $action }”. Escape cancels.
keys-taken = { $key } no longer does “{ $action }”.
keys-press = Press a key
keys-none = No key
keys-and-more = { $key } and { $count } more
keys-add = Add another key
keys-reset = Reset all keys
action-left = Cursor left
action-right = Cursor right
action-up = Cursor up
action-down = Cursor down
action-far-left = Ten cells left
action-far-right = Ten cells right
action-far-up = Ten cells up
action-far-down = Ten cells down
action-flag-mode = Flag mode
action-play-again = This board again
action-switch-mode = Switch mode
action-hint-back = Back in a hint
action-copy = Copy the code
action-paste = Paste a code
action-open-file = Open a file
key-left = Left
key-right = Right
key-up = Up
key-down = Down
key-space = Space
key-return = Return
key-escape = Escape
key-backspace = Backspace
key-tab = Tab
key-delete = Delete
key-insert = Insert
key-home = Home
key-end = End
key-page-up = Page Up
key-page-down = Page Down
key-full-stop = Full stop
key-comma = Comma
key-keypad = Keypad { $key }
key-mouse-back = Mouse 4
key-mouse-forward = Mouse 5

## Help

help = Help
help-rules = Open every cell that isn’t a mine. A number tells you how many mines touch it.
help-chord-rule = Once a number has all its flags, a chord opens the rest around it.
help-mouse = Mouse
help-left = Left click
help-right = Right click
help-on-number = Click on a number
help-middle = Middle click
help-wheel = { $ctrl } and wheel
help-drag = { $ctrl } and drag
help-opens = Open
help-flags = Flag
help-chords = Chord
help-zooms = Zoom
help-pans = Move a big board
help-keys = Keys
help-cursor = Move (Shift: far)
help-open-key = Open or chord
help-levels = Beginner to Expert
help-zoom-keys = Zoom in, out, fit
help-codes = Copy a code, paste anything
help-tab = Next button

## Other programs' replays

measure-zini = ZiNi
open-file = Open a file
open-file-title = Open a replay, a board or a position
no-file-chosen = No file chosen. You can also drop one on this window.
no-file-dialog = There’s no file picker on this system. Install zenity, or drop the file on this window.
export = Export
about-export = Save as an EVF replay (E)
exported = Saved as { $file }
not-exported = Not saved: { $cause }.

## Causes of errors. Each is a part of a sentence, and the command line shows the English.

io-not-found = there is no such file
io-denied = permission is denied
io-folder = it is a folder
io-file-in-the-way = a file stands where a folder should be
io-full = the disk is full
io-read-only = it is read-only
io-database = the database cannot be opened or written
io-other = { $report }
file-exists = it exists already; --force overwrites it
file-is-own = it is one of the game's own files, such as the history itself
at-line = line { $line }: { $cause }
cell-place = column { $column }, row { $row }
line-too-long = longer than { $most } MiB
file-too-large = the file is larger than the limit of { $most } MiB
file-empty = the file is empty
file-unknown = it is no replay, position or board: { $cause }
code-link = This link holds no whole board. A part of it may be missing.
in-file = { $file }: { $cause }
in-game = game { $number }: { $cause }
folder-without-replay = there is no replay in this folder
file-no-replay = it is no replay in AVF, RMV, MVF, EVF or RAWVF
replay-evfs-version = its version is { $version }, and only 0 is known
part-games = games
position-no-total = this position has no mine total: start it with a line such as `30x16x99`, or give `--mines`
position-indented = the spaces around these rows may be an indent or blank cells: add a first line such as `30x16x99`
position-title-or-row = this may be a row or a note: add a first line such as `30x16x99`
size-form = a size is written WIDTHxHEIGHT, such as 30x16, with sides of 1 to { $most }
size-sides = { $width }x{ $height } is no legal size: each side must be 1 to { $most }
size-mines = a { $size } board holds 0 to { $most } mines, not { $mines }
board-symbol = { $symbol } is no cell: write `*` for a mine and `.` for a safe cell
board-row = this row has { $length } cells, but the first has { $width }
board-none = no board here: expected rows of `*` and `.`
position-mines = { $mines } mines do not fit on a { $size } board
position-rows = this position needs { $height } rows, but has { $found }
position-symbol = { $symbol } is no cell: a number is 0 to 8
position-row-numbers = the first column looks like row numbers: leave them out, or add a first line such as `30x16x99`
position-unclear = { $symbol } may be an open blank or a covered cell: write `0` for a blank and `H` for a covered cell
position-unclear-gap = a gap may be an open blank or a covered cell: write `0` for a blank and `H` for a covered cell
position-row = this row has { $length } cells, but the position is { $width } wide
position-stray-row = this row belongs to no position: check the `WxHxM` line above it
position-none = no position here: one starts with a line such as `30x16x99`
position-tangled = this position is too tangled to lay mines for
position-full = this position has no safe cell
impossible-numbers = impossible position: no layout of mines fits the numbers at and around { $cause }
impossible-too-few = impossible position: the numbers need more mines than the total
impossible-too-many = impossible position: the numbers leave no room for all the mines of the total
impossible-total = impossible position: no layout that fits the numbers has exactly this mine total
replay-unreadable = cannot read it as { $format }: { $cause }
replay-cut = it is cut short in its { $cause }
replay-mine-off-board = a mine lies off the { $size } board
replay-mine-twice = it lists the mine at { $cause } twice
replay-cell-size = its cells are { $pixels } pixels wide
replay-more-after-mines = there is more after its list of mines
replay-more-after-end = there is more after its end
replay-level = there is no level { $level }
replay-event = it has an event of the unknown kind { $kind }
replay-recursive = it was played with recursive chords or flags, which need other rules
replay-evf-version = its version is { $version }, and only 0 to 4 are known
replay-rmv-version = its version is { $version }, and only 1 and 2 are known
replay-rmv-signature = it does not start with `*rmv`
replay-mvf-version = it is from an unknown version of Minesweeper Clone
replay-map = its map does not hold the { $mines } mines that it states
replay-no-samples = it has no samples, or is cut short
replay-no-line = it has no `{ $name }:` line
replay-no-number = its { $name } is { $text }, which is no whole number
replay-other-rules = `{ $key }: { $value }` needs other rules
replay-row = a row of the board must be { $width } of `*` and `0`
replay-mine-total = it states { $stated } mines, but its board has { $mines }
replay-board-changes = the board changes in mid-game, which needs other rules
replay-time = { $text } is no time in seconds
replay-no-place = this event has no `(x y)`; the file may be cut short
part-header = header
part-description = description
part-board = board
part-list-of-mines = list of mines
part-map-of-mines = map of mines
part-events = events
part-samples = samples
part-trailer = trailer
part-checksum = checksum
part-result = result
part-programs-name = program's name
part-players-name = player's name
part-early-flags = early flags
part-properties = properties
part-extensions = extensions
export-too-large = EVF holds boards of up to 255x255, and this one is { $size }
export-not-started = no cell was opened in this game, so there is nothing to export
export-too-long = EVF holds games of up to 49 days
export-too-many-clicks = this game has so many clicks that its file would pass the limit of { $most } MiB
export-no-folder = a script needs --data-dir for that
setting-no-toml = { $text } is ignored: { $report }
setting-unknown = { $name } is no setting
setting-value = { $name } must be { $cause }
setting-above-keys = { $name } belongs above the `[keys]` line
setting-no-action = { $name } is nothing that a key can do
setting-no-key = { $name } is no key name
form-keys = a key name in quotes, or a list of them
form-switch = true or false
form-whole = a whole number from { $least } to { $most }
form-choice = one of { $choices }
form-board = { $cause }, or a size and its mines such as "40x20/150"
import-own-database = it is the history itself
database-damaged = it is damaged, or no games database
database-busy = another program is using it
import-other-database = it is a database, but not one of this game's
database-newer = it is from a newer version of the game
import-damaged = it is damaged, or no games database; any games that could be read are taken
database-damaged-game = a game in it is damaged
import-only-board = it is a board, and holds no game
import-not-started = no cell is opened in it
form-cell-size = "fit", or { $cause }
form-name = a name in quotes

## Practice

practice = Practice
tab-course = Course
course-about =
    Pick a technique
    Each has a short lesson, then as many drills as you like.
game-paused = Your game is paused.
technique-single = Single numbers
technique-one-one = 1-1
technique-one-two = 1-2
technique-one-two-one = 1-2-1
technique-one-two-two-one = 1-2-2-1
technique-reduction = Reductions
technique-hole = Holes
technique-corner = Corners
technique-chain = Chains
technique-counting = Mine counting
technique-used = Technique: { $technique }.
explain-single =
    The circled 1 touches only one covered cell, so that’s its mine.
    The next 1 touches that same mine, so its other cell is safe.
explain-one-one =
    The circled 1 has its mine in one of the dotted cells.
    The 1 in the hexagon touches both, so that’s its mine too.
    So its third cell is safe. Look for this along the edges!
explain-one-two =
    The circled 1 allows just one mine in the dotted cells.
    The 2 needs two mines, but the cells they share can give it only one.
    So the 2’s other cell is a mine.
    The shared cells hold the 1’s mine, so its other cell is safe.
explain-one-two-one =
    A 1-2-1 along a wall is a 1-2 from both ends.
    The mines always face the 1s.
    The cell facing the 2 is safe, and so are the two outer ones.
explain-one-two-two-one =
    A 1-2-2-1 along a wall is also a 1-2 from both ends.
    The mines always face the 2s.
    The cells facing the 1s are safe, and so are the two outer ones.
explain-reduction =
    The 2 and the 3 both touch a known mine. Take one off each.
    Now they’re really a 1 and a 2, a pattern you know.
    So the 3’s own cell is a mine, and the 2’s own cell is safe.
explain-hole =
    The circled 1 has its mine in one of the dotted cells.
    The 1 in the hole touches both, so that’s its mine too.
    So all three cells behind the hole are safe.
explain-corner =
    The circled 1 allows one mine in the dotted cells.
    The 1 in the hexagon allows one in the striped cells.
    The 3 between them needs a third mine, so it’s in the corner.
    The 3 uses up both the other mines too, so the outer cells are safe.
    Now try 2s. Each outer 2 must put a mine next to the middle 2.
    That fills the middle 2. The corner is safe, and the outer cells are mines.
explain-chain =
    The circled 1 puts one mine in the dotted cells.
    The 2 needs one more, so that’s in the striped cells.
    The next 1 touches both striped cells, so its other cell is safe.
explain-counting =
    Near the end, check the mine counter at the top. Here it shows 2.
    The circled 1 puts one mine in the dotted cells.
    The 1 in the hexagon puts one in the striped cells.
    That’s both mines, so every other cell is safe.
summary-single = This number already has its mines, so the rest is safe.
summary-one-one = They share the same mine, so the other cell is safe.
summary-one-two = The bigger number’s own cell is a mine, and the rest follows.
summary-one-two-one = Each 1 faces a mine, so its other cells are safe.
summary-one-two-two-one = Each 2 faces a mine, so the 1s’ other cells are safe.
summary-reduction = Take off the known mines, and it’s a pattern you know.
summary-hole = The shared cells hold the mines, so the rest is safe.
summary-corner = The two outer numbers settle the one in the corner.
summary-chain = Each number passes its count on to the next.
summary-counting = Every mine that’s left is accounted for.
summary-endgame = Each figure is your chance to win.
train-next = Train next: { $technique }
train-start = Start
train-missed = You’ve missed it { $missed } times in { $count }.
train-slow = You take { $time }, but { $expected } would fit your pace.
train-new = It’s your next step in the course.
train-weakest = No weak spot stands out. This one’s your slowest.
train-pays-off = Your training’s paying off!
train-gain = { $technique }: { $before } before training, { $now } now
mistakes = Your mistakes
mistakes-start = Review
mistakes-none = Your losses, guesses and long pauses come back here as drills.
mistakes-due = { $count } ready now
mistakes-in-minutes = The next one’s back in { $count ->
        [one] a minute.
       *[other] { $count } minutes.
    }
mistakes-in-hours = The next one’s back in { $count } hours.
mistakes-in-days = The next one’s back in { $count } days.
mistakes-done = All done for now!
drill-offer = Train: { $technique }
drill-start = Start drills
drill-explain = Lesson
drill-goal = { $count } to go
drill-score = { $right } of { $count } right
drill-task = Open a safe cell
drill-loss = You lost a game here. We’ve turned the board around.
drill-guess = You guessed here. We’ve turned the board around.
drill-wait = You got stuck here. We’ve turned the board around.
drill-slip = Your hand slipped here. We’ve turned the board around.
drill-mine = That one’s a mine
drill-risk = That was a guess: { $percent }% chance of a mine
drill-right = Right!
drill-spotted = Spotted in { $time }
drill-right-later = That’s the one!
drill-hinted = Here’s a hint. It counts as a miss.
drill-learned = You’ve { $step ->
        [1] mastered single numbers
        [6] mastered reductions
        [7] mastered holes
        [8] mastered corners
        [9] mastered chains
        [10] mastered mine counting
        [11] mastered endgames
       *[other] got the { $technique }
    }!
drill-other-way = You found a harder way than you needed: { $technique }.
drill-perfect = Five out of five, in about { $time } each.
drill-round = { $right } right in { $count } tries, about { $time } each.
drill-five-more = Five more
drill-go-on = Next up: { $technique }
drill-skip = Skip
sprint = Sprint
sprint-weakest = One minute of your weakest patterns
sprint-rules = Open one safe cell on each board, as many as you can in a minute. A miss costs { $seconds } seconds.
sprint-best = Your best is { $count }.
sprint-score = Score { $count }
sprint-miss = Missed! −{ $seconds } s
sprint-result = { $count } in a minute
sprint-first = Now you’ve got a score to beat!
sprint-record = New best! Your old one was { $count }.
sprint-nothing = The lesson can help. Then try again!
sprint-again = Go again
progress-about =
    How you’re doing
    From your recent games and drills. Hints count as misses.
progress-in-games = In games
progress-in-drills = In drills
progress-missed = Missed
progress-missed-of = { $missed } of { $count }
progress-time = Time
progress-trend = Trend
trend-better = Better
trend-steady = Steady
trend-worse = Worse
progress-hints = Hints per game
progress-week = { $count ->
        [0] Last 7 days
        [1] 1 week earlier
       *[other] { $count } weeks earlier
    }
technique-endgame = Endgame guesses
explain-endgame =
    One mine is left and nothing is safe. All three cells are equally risky.
    The middle one reveals nothing, so it wins only one game in three.
    Either end shows where the mine is. Pick the guess that reveals the most.
drill-wins-legend = Each figure is your chance to win. Open a cell with a die to go on.
drill-flags = The flags are right.
drill-task-guess =
    Pick the best guess
    Nothing is safe. The flags are right, and the counter shows the other mines.
drill-worse-guess = That wins { $own }%, but the best wins { $best }%
drill-right-guess = That guess wins { $percent }%
drill-hint-costs = Shows the answer, but counts as a miss

## Guessing

guess-safest = Time to guess. The cell with the die is your best bet: { $percent }% chance of a mine.
guess-telling = Time to guess. The cell with the die isn’t the safest ({ $percent }% vs { $least }%), but it should reveal more.
guess-free-risk = Time to guess. The cell with the die isn’t the safest ({ $percent }% vs { $least }%), but it avoids a 50/50.
guess-unavoidable = Time to guess. The cell with the die isn’t the safest ({ $percent }% vs { $least }%), but you’ll face it anyway.
guess-wins = Best play wins { $percent }% from here.
guess-rough = Time to guess. The cell with the die looks best: { $percent }% chance of a mine.
guess-toss = It’s a pure 50/50, so you may as well take it now.
choice-good = Good pick.
autoplay-shown = It’s playing a copy. This board won’t set a record now.
autoplay-shown-daily = It’s playing a copy. This daily won’t count for your streak now.
choice-best = You picked the best cell.
    .neutral = That was the best cell.
choice-poor = Chance of a mine: yours { $percent }%, the best guess { $best }%.
    .neutral = Chance of a mine: this guess { $percent }%, the best { $best }%.
choice-poor-exact = Chance to win: yours { $own }%, the best guess { $best }%.
    .neutral = Chance to win: this guess { $own }%, the best { $best }%.
moment-poor = Poor guess, { $percent }%: { $outcome }
autoplay = Watch it play
autoplay-certain = It flags and opens what the numbers prove.
autoplay-free-guess = It has to guess, so any guess is safe now.
autoplay-rescued = Rescued! It had to guess, so the mine moved.
autoplay-won = It finished { $count ->
        [0] without a guess!
        [one] with one guess!
       *[other] with { $count } guesses!
    }
autoplay-lost = It hit a mine on a { $percent }% guess. That happens!
autoplay-guesses = Guesses: { $count }
autoplay-speed = { $count ->
        [one] 1 move a second
       *[other] { $count } moves a second
    }
autoplay-faster = Faster (Up)
autoplay-slower = Slower (Down)
autoplay-take-over = Take over
autoplay-another = New board
analyse = Analyse
analysis-board = Analysis board
analysis-title = Analysis
analysis-my-game = My game
analysis-about-my-game = Put your game on this board
analysis-board-button = Size
analysis-size = Board size
analysis-start-over = Or start with an empty board
analysis-same-size = This size
analysis-total = Total mines
analysis-less = { $name }: one less
analysis-more = { $name }: one more
analysis-brush = Number { $number }
analysis-flag = Flag
analysis-covered = Covered
analysis-empty =
    Stuck in any Minesweeper?
    Paste a screenshot, or point at a cell and type its number.
analysis-unsure =
    Check the { $count ->
        [one] marked cell
       *[other] { $count } marked cells
    } against your game.
    If one is wrong, point at it and type its number.
analysis-confirm = Looks right
analysis-alike = Change { $count } more like it
analysis-hide-picture = Hide picture
analysis-usual-total = Use { $count } mines
analysis-safe = { $count ->
        [one] 1 cell is safe.
       *[other] { $count } cells are safe.
    }
analysis-wrong-flags = { $count ->
        [one] A flag is wrong: its cell is safe.
       *[other] { $count } flags are wrong: their cells are safe.
    }
analysis-guess = No cell is safe, so you’ll have to guess.
analysis-none-yet = The numbers alone show no safe cell.
analysis-tangled = Too tangled to find a safe cell.
analysis-solved =
    All done!
    Every cell that’s left is a mine.
analysis-clash =
    { $count ->
        [one] The marked number can’t be right.
        [2] The two marked numbers can’t both be right.
       *[other] The { $count } marked numbers can’t all be right.
    }
    Check the cells around { $count ->
        [one] it
       *[other] them
    } too.
analysis-unfit =
    That total doesn’t fit the numbers.
    The total must be from { $least } to { $most }.
analysis-only-total =
    That total doesn’t fit the numbers.
    It must be { $count }.
analysis-ask-total = How many mines in total? Enter it above to see the odds.
analysis-estimates = The chances of a mine are only estimates.
analysis-ranked = The best guesses are numbered.
analysis-ranked-win = The best guesses are numbered. The first wins { $percent }% of the time.
analysis-tints = Tinted cells show their chance of a mine.
analysis-elsewhere = Plain cells: { $percent }% chance of a mine.
spoken-place = column { $column } row { $row }
spoken-list = { $first }, { $second }
spoken-sentence = { $text }.
spoken-row = Row { $row }: { $tiles }
spoken-marked = { $mark }: { $places }
spoken-more = and { $count } more
spoken-step = Step { $step } of { $count }
spoken-time = Time: { $time }
spoken-mines-left = { $count ->
        [one] 1 mine left
       *[other] { $count } mines left
    }
spoken-to-go = { $count ->
        [one] 1 cell to open
       *[other] { $count } cells to open
    }
spoken-board = Board, { $width } by { $height }
spoken-opened = { $count ->
        [one] Opened 1 cell
       *[other] Opened { $count } cells
    }
spoken-moved-at = Last move: { $place }
spoken-undone = Move taken back
spoken-boom = Boom! That was a mine.
spoken-on = on
spoken-off = off
spoken-timeline = Replay time: { $time }
spoken-tool-off = Back to opening cells
spoken-edge = Edge
spoken-chance = { $percent }% chance of a mine
spoken-no-work = No number has work left.
spoken-no-marks = No cell is marked.
spoken-jump = Press { $key } to go to the marked cells.
spoken-keys = Press { $key } for the keys that read the board.
tile-covered = covered
tile-blank = blank
tile-flag = flag
tile-question = question mark
tile-exploded = exploded mine
tile-mine = mine
tile-wrong-flag = wrong flag
around-up-left = up left { $tile }
around-up = up { $tile }
around-up-right = up right { $tile }
around-left = left { $tile }
around-right = right { $tile }
around-down-left = down left { $tile }
around-down = down { $tile }
around-down-right = down right { $tile }
mark-circled = circled
mark-hexagon = in the hexagon
mark-broken = in the starburst
mark-shared = dotted and striped
mark-dotted = dotted
mark-striped = striped
mark-letter = marked { $letter }
mark-supposed-mine = dashed as a mine
mark-supposed-safe = dashed as safe
mark-follows-mine = would be a mine
mark-follows-safe = would be safe
mark-mine = proven mine
mark-safe = ticked as safe
mark-known-mine = known mine
mark-known-safe = known to be safe
mark-die = with the die
mark-wins = wins { $percent }%
mark-ranked = guess number { $place }
mark-unsure = may be misread
mark-clicked = your move
    .neutral = the move
keys-reading = Reading
action-read-around = Cells around
action-read-status = Mines and time
action-read-screen = Whole screen
action-next-work = Next number
action-previous-work = Previous number
action-next-mark = Next marked cell
help-touch = Touch
help-reader = By ear
help-read-around = Read the cells around
help-next-work = Next unfinished number
help-read-screen = Read the whole screen
help-tap = Tap
help-hold = Press and hold
help-tap-number = Tap a number
help-pinch = Pinch
help-finger-drag = Drag
hold-time = Hold time
about-hold-time = How long to touch a cell to flag it
hold-shorter = Shorter hold
hold-longer = Longer hold
position-copied = Position copied!
nothing-to-paste = Copy a screenshot, a position or a share code first, then paste it here.
cannot-paste = Can’t use what you pasted: { $cause }
clipboard-empty = there’s no text or picture on the clipboard
cannot-play-on = Can’t play from here: { $cause }

## Reading screenshots

scan-not-a-picture = This is not a PNG or JPEG picture.
scan-damaged = This picture is damaged and can't be opened.
scan-too-large = This picture is too big. It can have up to { $megapixels } million pixels and { $megabytes } MB.
scan-no-board = No board could be read in this picture. Try a sharp screenshot of the whole board.
scan-cancelled = Reading the picture was stopped.
