title = Minesweeper
language-name = English

## Panel

status-playing = playing
status-lost = game over
status-won = you win
level-beginner = Beginner
level-intermediate = Intermediate
level-expert = Expert
mode-no-guess = No-guess
mode-classic = Classic
mode-classic-safe = Classic, safe start
mode-daily = Daily
logic = Logic
logic-needed = Logic: { $grade }
grade-any = Any
grade-easy = Easy
grade-medium = Medium
grade-hard = Hard
grade-evil = Evil
meaning-easy = One number at a time is always enough
meaning-medium = You must compare pairs of numbers
meaning-hard = One or two steps need more than a pair
meaning-evil = Three or more steps need more than a pair
meaning-daily = The same board for everyone. Only your first try counts.
meaning-no-guess = Logic alone clears every board
meaning-classic = Random mines: you may have to guess
level-facts = { $width } × { $height } · { $mines } mines
level-best = Your best: { $time }
level-no-best = No best time yet
next-mode = Your next game will be { $mode }.
cancel = Cancel
new-game = New game
back-to-game = Back to your game
choose-game = Choose a board
fullscreen = Fullscreen
close = Close
with-key = { $label } ({ $key })

## Under the board

tip-first-click = Click any cell to start. The first one is always safe.
tip-no-guess = Click any cell to start. You will never have to guess.
deal-busy = Looking for a board that needs no guess…
deal-failed = Could not find a no-guess board with this many mines. Try fewer, or play this one as Classic.
deal-failed-start = Could not find a no-guess board that starts from this cell. Try another, such as a corner, or play this one as Classic.
deal-failed-board = Could not find a no-guess board like this. Choose another board, or play this one as Classic.
deal-classic = Play Classic
deal-failed-grade = Could not find a board of this size and grade. Another grade works.
deal-grade = Play { $grade }
tip-fixed-board = This board is already laid out, so the first click can hit a mine.
tip-playing = Right-click to flag a mine. Click a number that has all its flags to open the rest.
tip-playing-no-click-chords = Right-click to flag a mine. Middle-click a number that has all its flags to open the rest.
tip-flag = Right-click to flag a mine.
tip-chord = Click a number that has all its flags to open the rest of its neighbours.
tip-middle-chord = Middle-click a number that has all its flags to open the rest of its neighbours.
tip-flag-mode = Flag mode is on: a click places a flag, and opens no covered cell.
tip-all-flagged = You have placed as many flags as there are mines. Open every other cell to win.
tip-lost = You opened a mine.
tip-won = Every safe cell is open. Click the board to see it clearly.
tip-practice = This is practice: it stays out of your history.
tip-practice-waiting = This is practice. Your own game is waiting for you.

## Result

result-lost = Game over
result-won = You win!
seconds = { $seconds } s
result-cleared = { $percent }% cleared
show-result = Result
details = Details
detail-zini = Ideal (ZiNi)
detail-speed = Speed (3BV/s)
detail-bbbv = Work (3BV)
next-look = Click the board to see it clearly.
show-why = Show me why
next-no-guess = In No-guess mode you never have to guess.
next-try-again = “Try again” takes that click back.
next-practise = Practise it again, and see if it comes quicker.
next-ready = You are ready for a larger board.
next-wins = Win { $count ->
        [one] one more game
       *[other] { $count } more games
    }, then try { $level }.
next-faster = Play another, and try to beat your best.
next-record = A new board without help can set a record.
next-level = Try { $level }
meaning-bbbv = The fewest clicks that clear it without flags
meaning-speed = The work that you did each second
meaning-clicks = Your left + right clicks + chords
meaning-efficiency = Work done per click; 1 is very good
meaning-zini = About the fewest clicks with flags
measure-time = Time
measure-bbbv = 3BV
measure-speed = 3BV/s

## New game

custom-board = Custom board
custom-width = Width
custom-height = Height
custom-mines = Mines
custom-start = Start
custom-density = { $percent }% of the cells are mines.
custom-bad-side = Width and height must be 1 to { $most }.
custom-bad-mines = This size holds 0 to { $most } mines.
first-click = First click
first-click-opening = Opens an area
first-click-safe = Just safe

## Pause and records

pause = Pause
unpause = Continue
paused = Paused
paused-how = Click here to go on
tip-paused = The clock is stopped and the board is hidden.
result-record = New record!
standing-first = Your first win here, and the time to beat
standing-first-of-kind = Your first win with this kind of first click
standing-record = { $time } faster than your best
standing-best = Your best is { $time }
standing-estimate = On pace for { $time }
counter-left-clicks = Left
counter-right-clicks = Right
counter-chords = Chords
counter-click-rate = Clicks/s
counter-cleared = Cleared
standing-paused = Played with a pause
standing-assisted = A game with help sets no record
standing-repeated = A board seen before sets no record
standing-early = A daily played early sets no record
standing-practice = Practice sets no record
standing-file = A board from a file sets no record
standing-code = A board from a share code sets no record
standing-replay = A board from another game sets no record
standing-elsewhere = A board that the game did not deal sets no record
measure-efficiency = IOE
measure-clicks = Clicks
mark-paused = paused
mark-resumed = resumed
mark-assisted = assisted
mark-repeated = seen before
mark-early = early
mark-not-dealt = given board

## Sharing

play-again = Play this board again
practise-again = Practise this again
tip-start-cell = Start from the marked cell.
tip-daily = Start from the marked cell. Only your first try counts.
share = Share
share-open = Share codes…
daily-open = Daily board…
daily-title = Daily board
daily-about = The same for everyone, and harder as the week goes on. Only your first try counts.
daily-month = { $month ->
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
    } { $year }
daily-weekday = { $day ->
        [1] Mon
        [2] Tue
        [3] Wed
        [4] Thu
        [5] Fri
        [6] Sat
       *[7] Sun
    }
previous-month = Previous month
next-month = Next month
day-new = Not played yet
day-solved = Solved at the first try, in { $time }
day-solved-untimed = Solved at the first try
day-solved-later = Solved with help or at a later try
day-open = Your first try is not finished
day-missed = Your first try did not solve it
share-own = This board’s code
share-none = A board has a code once you have opened its first cell.
share-other = Play someone else’s board
share-how = Paste or type a code, or paste a PTTACG link. Letter case does not matter.
copy = Copy
copied = Copied
copy-link = Copy link
about-link = A PTTACG link for other tools. It shows the mines, so a game under way then sets no record.
paste = Paste
play = Play
code-copied = This board’s code is on the clipboard.
code-character = That is no share code: one holds only letters and digits.
code-typo = This code has a typo, or a part of it is missing.
code-newer = This code is from a newer version of the game.

## History

history = History
loading = Loading…
history-empty = No games yet. Each game that you finish will be here.
history-unreadable = The games database cannot be read.
category = { $board } · { $mode }
previous-board = Previous board (Left)
next-board = Next board (Right)
stat-played = Played
stat-won = Won ({ $percent }%)
stat-streak = Streak (best { $best })
stat-best = Best time
stat-efficiency = Efficiency (IOE)
chart-title = Seconds for your last { $count } wins, and the trend
chart-empty = Win twice without help, and your times are charted here.
tab-games = Games
tab-progress = Progress
tab-records = Records
best-times = Your best times
stat-mastery = Most wins in 100
stat-mean-speed = Average 3BV/s
stat-mean-efficiency = Average IOE
record-speed = Best 3BV/s
record-efficiency = Best efficiency
with-flags = With flags
without-flags = No flags
records-by-bbbv = Your best time in seconds at each 3BV
records-empty = Win without help, and your records are shown here.
today-counts = Today: { $played } played, { $won } won
today-best = Today’s best is { $time }
today-no-best = No best time today
today-bars = A bar is how far a game got
filter-all = All
filter-wins = Wins
filter-near-misses = Near misses
about-near-misses = Lost with at least four fifths of the work done
filter-source = Source
filter-empty = No game to show here.
source-any = Any source
source-here = Played here
source-imported = Imported
player-any = Any player
player-own = My games
column-player = Player
show-restarts = Show { $count ->
        [one] one instant restart
       *[other] { $count } instant restarts
    }
hide-restarts = Hide { $count ->
        [one] one instant restart
       *[other] { $count } instant restarts
    }
own-game = Yours, so it counts in your records. Click if it is not.
others-game = Someone else’s. Click if it is yours.
import-folder = Import a folder of replays
importing = Importing: { $percent }%, { $count } games so far
imported = Imported: { $added } new, { $known } known already.
imported-as-own = They count as yours.
imported-names = They bear { $count } different names.
imported-claimed = These { $count } games now count as yours.
import-failed = { $count } failed. { $cause }
import-bad-files = Skipped files
import-which = Which?
import-cannot-write = { $count } more couldn't be saved. Is the disk full?
import-cancelled = Stopped with { $count } to go.
import-failed-many = { $count } failed.
import-mine = These are mine
import-ask = The games of a database join your history and your records. Are they yours?
list-range = Choose a game to watch it · { $first }–{ $last } of { $count }
page-up = Earlier in the list (Page Up)
page-down = Later in the list (Page Down)
column-date = Date
column-result = Result
column-notes = Notes
ending-won = Won
ending-lost = Lost
ending-abandoned = Abandoned
ending-unfinished = Unfinished
continue-game = Continue
continue-this-game = Continue this game
clear-history = Clear the history
clear-question = This deletes { $count ->
        [one] your one stored game, with its record and replay,
       *[other] all { $count } stored games, of every size, with their records and replays,
    } and your progress in Practice. It cannot be undone.
clear-confirm = Delete everything
clear-keep = Keep
delete-game = Delete this game
delete-question = This deletes the game of { $date } ({ $result }, { $time }), with its replay and any record that it set. It cannot be undone.
delete-confirm = Delete

## Viewer

watch = Replay and review
viewer-play = Play (Space)
viewer-pause = Pause (Space)
viewer-back = One move back (Left)
viewer-on = One move on (Right)
viewer-speed = Speed (Up, Down)
previous-game = Previous game ([)
next-game = Next game (])
export-title = Export the game as EVF

## Trouble with files

dismiss = OK
job-failed = Something went wrong while the game was working that out. You can play on.
games-newer = Games are not being saved: the database is from a newer version, and is left as it is. { $file }
games-damaged = Games are not being saved: the database is damaged, and could not be replaced. Is the disk full? { $file }
games-rescued = The games database was damaged. { $count ->
        [0] No finished game could be read from it, so a new one was started.
        [one] One game was rescued into a new one.
       *[other] { $count } games were rescued into a new one.
    } The old file is kept as { $file }
games-remade = The games database was gone or empty, so a new one was made. It holds the game in hand. { $file }
games-busy = Another program is holding the games database. Play on: your moves are saved when it lets go. { $file }
not-deleted = Nothing was deleted, because the games database could not be written. Try again later.
games-kept-for-later = The games database could not be written. Your last moves are kept, and are taken in at the next start. { $file }
games-read-from-copy = The games database is damaged, and can't be replaced right now. It is left as it is. Games that could be read: { $count }. { $file }
games-not-kept = Your last moves couldn't be saved: { $cause }. { $file }
store-failed = Something went wrong while saving. The game will try again with your next move.
in-other-window = That game is open in another window.
game-gone = That game has been deleted.
game-damaged = One stored game is damaged and cannot be opened. { $file }
games-unsaved = Games cannot be saved: { $cause }. Is the disk full, or the folder read-only? You can play on. { $file }
settings-newer = The settings are from a newer version, so they are neither used nor changed. { $file }
settings-damaged = The settings file is damaged, and is left as it is. { $file }
settings-not-toml = Settings are not saved while the file has a line that cannot be read. { $file }
settings-unsaved = Settings cannot be kept: { $cause }. { $file }
settings-line = Settings, line { $line }: { $cause }. { $file }

## Hints

sentences = { $first } { $second }
hint = Hint
odds = Odds
undo = Undo
flag-mode = Flag mode: a click or a tap places a flag
undo-warning = Undo. This game will then set no record
try-again = Try again
thinking = Thinking…
lesson-where = Where?
lesson-why = Why?
lesson-next = Next
lesson-back = Back
tip-odds = Each covered cell shows its chance of a mine, in percent. This game now sets no record.
tip-odds-estimated = This position is too tangled to count in full. Only 0 and 100 are certain; the rest are estimates.
hint-first-click = Open a cell first. Hints work from the numbers that you can see.
hint-exists = There is a safe cell that you can work out. No need to guess.
hint-open = Now click the { $count ->
        [one] cell with the green tick to open it.
       *[other] cells with a green tick to open them.
    }
hint-unflag-and-open = Where a cell with a green tick has a flag, take that off. Then click the cell to open it.
flag-mines = Flag the mines
hint-no-record = Hint (no record)
hint-warning = Explains a safe move. This game will then set no record
odds-warning = Show the odds. This game will then set no record
tip-odds-untouched = Each cell beside a number shows its chance of a mine, in percent. All the others share the one that is printed among them: { $percent }%.
hint-wrong-flag = One of your flags is wrong: the numbers prove that its cell is safe.
hint-guess = No cell is provably safe, so you must guess. The marked one is the safest: its chance of a mine is { $percent }%.
hint-tangled = This position is too tangled to search in full. The marked cell looks safest, at about { $percent }%.
hint-look = Look at the { $count ->
        [one] outlined number and the cells around it.
       *[other] outlined numbers and the cells around them.
    }
hint-look-and-count = { $count ->
        [0] Count the mines that are left on the whole board.
        [one] Look at the outlined number, and count the mines that are left on the whole board.
       *[other] Look at the outlined numbers, and count the mines that are left on the whole board.
    }

## The steps of a proof

step-satisfied = { $number ->
        [0] This blank cell touches no mine, so its
        [1] This 1 already touches its mine, so its other
       *[other] This { $number } already touches its { $number } mines, so its other
    } { $count ->
        [one] covered neighbour is safe.
       *[other] neighbours are safe.
    }
step-cornered = This { $number } { $count ->
        [one] has just one cell that can hold its mine, so that cell is a mine.
       *[other] has just { $count } cells that can hold its mines, so those cells are mines.
    }
step-cornered-reduced = This { $number } already touches { $known ->
        [one] one mine
       *[other] { $known } mines
    }, so it needs { $sum } more. It has just { $count ->
        [one] one cell left, so that cell is a mine.
       *[other] { $count } cells left, so those cells are mines.
    }
step-reduction = { $letter } shows { $number }, but already touches the { $known ->
        [one] mine
       *[other] { $known } mines
    } ringed in red. So { $letter } needs only { $sum } more.
pattern = The outlined numbers are a common pattern, which players call { $name }. It is solved by comparing A and B.
pattern-reduced = Subtract from each outlined number the ringed mines that it touches, and they read { $name }: a common pattern. It is solved by comparing A and B.
step-inside = B’s { $b ->
        [one] one mine
       *[other] { $b } mines
    } can only be in the yellow cells. A touches those too, and that is all that A needs. So A’s other { $safe ->
        [one] cell is safe.
       *[other] cells are safe.
    }
step-overflow = A lets the yellow cells hold at most { $a ->
        [one] one mine
       *[other] { $a } mines
    }, but B needs { $b }. So B’s other { $mines ->
        [one] cell is a mine.
       *[other] cells are mines.
    }
step-fills = B still needs { $a } in the yellow cells, and that is all that A needs. So A’s other { $safe ->
        [one] cell is safe.
       *[other] cells are safe.
    }
step-so-safe = That cannot be, so the supposition was wrong: this cell is safe.
step-so-mine = That cannot be, so the supposition was wrong: this cell is a mine.
step-wrong-flag = { $count ->
        [one] The flag there is wrong.
       *[other] The flags there are wrong.
    }
step-many = The same simple rules, used many more times, settle all the cells that are marked here. Each red one is a mine.
counter-plain = The counter at the top shows { $left }, so { $left ->
        [0] no mine is left.
        [one] one mine is left.
       *[other] { $left } mines are left.
    }
counter-shows = The counter at the top shows { $counter }.
counter-unproven = { $count ->
        [one] One flag has no red ring: it is not proven.
       *[other] { $count } flags have no red ring: they are not proven.
    }
counter-unflagged = { $count ->
        [one] That includes one ringed mine that has no flag yet.
       *[other] That includes { $count } ringed mines that have no flag yet.
    }
counter-left = So { $sum } { $left ->
        [one] mine is left.
       *[other] mines are left.
    }
group-of-one = This { $number } { $known ->
        [0] needs { $sum },
       *[other] still needs { $sum },
    } so the cells marked { $letter } hold { $count ->
        [one] one mine.
       *[other] { $count } mines.
    }
group-at-least = Even if they share all that they can, the outlined numbers need at least { $count } in the cells marked { $letter }.
group-at-most = However they are placed, the outlined numbers allow at most { $count } in the cells marked { $letter }.
count-none-left = With no mine left, every other cell is safe.
count-all-left = { $count ->
        [one] One mine is left and only one cell can hold it, so that cell is the mine.
       *[other] { $count } mines are left and only { $count } cells can hold them, so those cells are mines.
    }
count-one-group = { $left ->
        [one] One mine is left and it is
       *[other] { $left } mines are left and they are
    } in the cells marked P, so the rest are safe.
count-groups = The lettered groups hold { $sum } mines. That is all that are left, so the rest are safe.
count-rest-mines = The lettered cells hold at most { $sum }. That leaves { $left } − { $most } = { $others } for the { $others ->
        [one] one other cell, so it is a mine.
       *[other] { $others } other cells, so they are mines.
    }
count-exceeded = But the purple mines and the lettered groups then make { $sum }, and { $left ->
        [0] no mine is left.
        [one] only one mine is left.
       *[other] only { $left } are left.
    }
count-unmet = But the purple mines, the lettered groups and the { $others ->
        [one] one other covered cell
       *[other] { $others } other covered cells
    } then have room for only { $sum } of the { $left } mines left.
suppose-mine = Suppose that the purple cell were a mine.
suppose-safe = Suppose that the purple cell were safe.
first-case = The new purple cell could go two ways. Case { $case }: it is a mine.
second-case = Now the other way. Case { $case }: that purple cell is safe.
either-way = Both cases agree on the cells ringed in purple, so those hold either way.
forces-mines = Then this { $number } would need { $sum } more, so its last { $count ->
        [one] free cell would be a mine.
       *[other] { $count } free cells would be mines.
    }
forces-safe = Then this { $number } would have all its mines, so its other { $count ->
        [one] cell would be safe.
       *[other] cells would be safe.
    }
supposed-needs = Given the mines that are supposed or already proven, A would need { $a } and B would need { $b }.
supposed-inside = B’s { $b ->
        [one] one mine
       *[other] { $b } mines
    } could only be in the yellow cells, and that is all that A needs. So A’s other { $safe ->
        [one] cell would be safe.
       *[other] cells would be safe.
    }
supposed-overflow = A would let the yellow cells hold at most { $a }, but B needs { $b }. So B’s other { $mines ->
        [one] cell would be a mine
       *[other] cells would be mines
    }{ $safe ->
        [0] .
       *[other] , and nothing would be left for A’s others.
    }
too-many = But then this { $number } would touch { $count } mines, which is too many.
too-few = But then this { $number } { $count ->
        [0] could touch no mine at all.
        [one] could touch only one mine.
       *[other] could touch only { $count } mines.
    }
and-so-on = Every remaining way to fill in the outlined numbers breaks down in the same manner.

## Verdicts and the review

verdict-proven = The numbers proved that this was a mine, so it could be avoided.
verdict-needless = A needless guess: its chance of a mine was { $percent }%, while the ticked cell was certainly safe.
verdict-needless-about = A needless guess: the ticked cell was certainly safe, while this one’s chance of a mine was about { $percent }%.
verdict-forced = A forced guess: nothing was safe. This cell’s chance of a mine was { $percent }%; the best on offer had { $best }%.
verdict-forced-best = A forced guess: nothing was safe, and no cell beat this one’s { $percent }% chance of a mine.
verdict-pocket = A forced guess, at { $percent }%: no later number could ever have settled this pocket.
verdict-unknown = This position is too tangled to search in full, so it is unknown whether you had to guess. This cell’s chance of a mine was about { $percent }%.
verdict-misled = A wrong flag, outlined in yellow, led your chord here.
verdict-survived = You got lucky.
waited-safe = A wait of { $seconds } s, while the ticked cell was provably safe.
waited-guess = A wait of { $seconds } s, and nothing was safe. The lowest chance of a mine was { $percent }%.
moment-waited = A wait of { $seconds } s
moment-proven = A mine that the numbers proved
moment-needless = Needless guess, { $percent }%: { $outcome }
moment-needless-about = Needless guess, about { $percent }%: { $outcome }
moment-forced = Forced guess, { $percent }%: { $outcome }
moment-unknown = A guess too tangled to judge: { $outcome }
moment-survived = survived
moment-fatal = lost
review-summary = 3BV { $bbbv } · { $speed } 3BV/s · IOE { $efficiency } · ZiNi { $zini } · Clicks { $clicks }
    Guesses: { $needless } needless, { $forced } forced. Choose a mark to see what could be known.
review-next = Next mark (N)
review-unfinished = This game isn't over. A hint, the odds or an export means it can't set a record.
play-on = Play on from here

## Why a game was slow

analysis = Why was I slow?
part-findings = Findings
part-pace = Pace
finding-none = Nothing stands out.
finding-share = That is { $percent }% of the time.
finding-example = Show an example
time-moving = Moving the pointer
time-clicking = Clicking
time-single = Waiting: one number would do
time-pair = Waiting: two numbers needed
time-harder = Waiting: hard reasoning needed
time-guess = Waiting: nothing was safe
time-unknown = Waiting: not judged
show-trail = Trail
about-trail = The pointer’s way over the last second
show-waste = Waste
about-waste = A red cross is a wasted click; a gold frame is a flag that saved none
about-odds = The chance of a mine in each cell
about-zini-path = Play the ZiNi path beside the game
zini-played = Clicks played: { $count }
zini-ideal = ZiNi’s clicks: { $count }
measure-estimate = Est. time
measure-effective = Useful clicks
measure-path = Path in cells
measure-stnb = STNB
pace-no-best = No other win to compare with
pace-behind = { $time } behind your best (grey)
pace-ahead = { $time } ahead of your best (grey)
slowness-findings = What cost you the most
slowness-time = { $count ->
        [one] Your last game
       *[other] Your last { $count } games
    }: { $time }
slowness-empty = Win or lose a game without help, and its time is explained here.
finding-single = { $count ->
        [one] One pause
       *[other] { $count } pauses
    } took { $time } while a single number showed a safe cell.
finding-pair = { $count ->
        [one] One pause
       *[other] { $count } pauses
    } took { $time } where two numbers had to be compared.
finding-harder = { $count ->
        [one] One pause
       *[other] { $count } pauses
    } took { $time } where only hard reasoning was left.
finding-guess = { $count ->
        [one] One pause
       *[other] { $count } pauses
    } took { $time } where nothing was safe, and you had to guess.
finding-detours = The pointer’s detours between clicks took { $time }.
finding-clicks = { $count ->
        [one] One wasted click
       *[other] { $count } wasted clicks
    } took about { $time }.
finding-flags = { $count ->
        [one] One flag that saved no click
       *[other] { $count } flags that saved no click
    } took about { $time }.

## How to play

tutorial = How to play
tutorial-page = { $page } of { $count }
tutorial-skip = Skip
tutorial-play = Start playing
tutorial-restart = Start this page over
tutorial-goal = Mines are hidden under a few of these cells. You win by opening every cell that has no mine, and you lose by opening a mine. Your first click is always safe: click any cell.
tutorial-goal-done = A blank cell has no mine beside it, so it opens its neighbours for you. The numbers are your clues.
tutorial-number = A number counts the mines in the eight cells that touch it, corners included. Here those eight are coloured, and you can see through them: this 2 touches two mines.
tutorial-number-done = In a game the mines are hidden. The numbers let you work out where they are.
tutorial-deduce = The 1 marked A touches only one covered cell, so that cell is its mine. The 1 marked B touches that same mine, so B’s other covered cell is safe. Click the safe cell.
tutorial-deduce-done = Right! Every safe cell is open, so you have won, and the mine gets a flag.
tutorial-flags = A flag marks a mine, so that you remember it and cannot open it by accident. The 1 marked A touches only one covered cell: right-click that cell to flag it. On a touch screen, hold your finger on it.
tutorial-flags-done = The counter at the top went from 1 to 0: it shows how many mines are still to be flagged. Another right click would take a flag off.
tutorial-flag-instead = Not that. Right-click the covered cell beside A, or turn on the flag button here and click it.
tutorial-chord = The 1 marked A has a flag on its mine, so all its other neighbours are safe. You need not click them one by one: click the number A itself, and they all open. This is called a chord.
tutorial-middle-chord = The 1 marked A has a flag on its mine, so all its other neighbours are safe. You need not click them one by one: middle-click the number A itself, and they all open. This is called a chord.
tutorial-chord-done = All of them opened with one click. A chord trusts your flags, so a wrong flag can lead it to a mine.
tutorial-chord-instead = This time, try it on the number A itself.
tutorial-pairs = Sometimes it takes two numbers. A’s mine is in one of the two yellow cells. B touches both of those, so that is B’s one mine too. B’s third covered cell must be safe: click it.
tutorial-pairs-done = Right! You did not even need to know which yellow cell holds the mine.
tutorial-open-instead = That is the safe cell. Open it with a plain click.
tutorial-last = Now clear a whole board. The face at the top starts over, here as in a game. If you are stuck, the Hint button below explains a safe move.
tutorial-done = That is all you need to start. In No-guess mode, logic alone clears every board.
tutorial-mine = That was a mine, which would end a real game. No harm here: try again.

## Huge boards and files

zoom-in = Zoom in
zoom-out = Zoom out
zoom-fit = Fit the board
minimap = Map of the board
cannot-open = Cannot open { $file }: { $cause }

## Settings

settings = Settings
group-look = Look and sound
group-controls = Mouse and keys
group-helpers = Helpers
group-window = Window
group-speed = Speed play
cell-size = Cell size
about-cell-size = A fixed size keeps your aim the same on every level
cell-fit = Fit
cell-pixels = { $count } px
cell-smaller = Smaller
cell-larger = Larger
option-fit-window = Fit the window to the board
about-fit-window = With a fixed cell size, the window follows the level
option-live-counters = Live counters
about-live-counters = Clicks and progress beside the board; the 3BV figures come at the end
player-name = Your name
about-player-name = It goes into the games that you export. You can paste it too.
theme = Theme
about-theme = The colours of the board and the window
theme-light = Light
theme-dark = Dark
theme-classic = Classic
theme-high-contrast = High contrast
language = Language
about-language = For the window and the hints. The translations are model-made.
language-system = As the system
no-font = No font on this system can show the language { $tag }, so the game stays in English. Install one, such as a Noto font.
no-chinese-font = No font on this system has Chinese glyphs, so the game stays in English. Install one, such as Noto Sans CJK.
language-unshown = { $tag } (no font)
scale = Size of text
about-scale = Buttons too, as far as the window has room
option-question-marks = Question marks
about-question-marks = A second right click turns a flag into a question mark
option-left-click-chords = Click a number to open around it
about-left-click-chords = Once the number has all its flags. The middle button always does this.
option-flag-by-click = Click a number to flag around it
about-flag-by-click = Where its covered neighbours can only be mines. A game that uses this sets no record.
option-keys-at-pointer = Keys act under the pointer
about-keys-at-pointer = The keys that open and flag work where the mouse is, not at the keyboard’s cursor
option-wheel-zooms = The wheel always zooms
about-wheel-zooms = Otherwise a board that fits the window zooms only with { $ctrl } held
option-shade = Shade a number’s neighbours
about-shade = Pointing at a number shows the eight cells that it counts
option-fade = Fade finished numbers
about-fade = A number turns pale once all its neighbours are open or flagged
option-warn = Warn of too many flags
about-warn = A number turns red while it has more flags around it than mines
option-hide-clock = Hide the clock
about-hide-clock = Your time is still kept, and shown at the end
option-motion = Animations
about-motion = Cells open in a wave, and a win throws confetti
option-sound = Sound
about-sound = Quiet sounds for opening, flagging, winning and losing
option-gpu = Draw with the graphics card
about-gpu = Try this if a large window feels slow. It applies from the next start.
about-fullscreen = The game fills the whole screen
about-keys = Any key, and the spare buttons on a mouse’s side
change-keys = Change keys

## Keys

keys-moves = Moves
keys-games = Games
keys-coach = Hints
keys-view = View
keys-screens = Screens
keys-how = Click a key to replace it, or the plus to add another.
keys-waiting = Press a key or a spare mouse button for “{ $action }”. Escape cancels.
keys-taken = { $key } was taken from “{ $action }”.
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
action-switch-mode = Switch the mode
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
key-keypad = Keypad { $key }
key-mouse-back = Mouse 4
key-mouse-forward = Mouse 5

## Help

help = Help
help-rules-heading = Rules
help-rules = Open every cell that hides no mine. A number counts the mines in the eight cells around it. Opening a mine loses the game. Flags are your own notes: you can win without them.
help-chord-rule = Once a number has as many flags beside it as mines, a chord opens all its other neighbours. The middle button chords, and so do left and right together.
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
help-pans = Move a large board
help-keys = Keys
help-cursor = Move the cursor (Shift: far)
help-open-key = Open or chord
help-flag-keys = Flag; make clicks flag
help-hint = Hint; again for more
help-levels = The three levels
help-board-and-mode = Choose a board; switch mode
help-zoom-keys = Zoom in, zoom out, fit
help-codes = Copy or paste a share code
help-tab = Step through the buttons

## Other programs' replays

measure-zini = ZiNi
open-file = Open a file…
open-file-title = Open a replay, a board or a position
no-file-chosen = No file was chosen. You can also drop a replay, a board or a position on this window.
no-file-dialog = This system has no dialog for choosing a file. Install zenity, or drop the file on this window.
export = Export as EVF (E)
exported = Saved as { $file }
not-exported = Not saved: { $cause }.
help-history-and-open = History; open a replay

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
position-no-total = no position here: a grid needs a first line such as `30x16x99`, or its mine total by `--mines`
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
help-watch-and-practice = Watch the replay; practice
tab-course = Course
course-about = Each technique has a short explanation, and then as many drills as you like. Your game waits meanwhile.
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
explain-single = Each number counts the mines in the eight cells around it. Number A touches only one covered cell, so that cell is a mine. Number B touches the same mine, and needs no other. So the other covered cell beside B is safe.
explain-one-one = B’s mine must be in the two yellow cells. A touches both of them, so that is A’s mine too, and A’s third cell is safe. Look for this wherever a row of numbers starts at an edge.
explain-one-two = B needs two mines, but A allows only one in the yellow cells that they share. So B’s other cell is a mine, and the yellow cells hold the second. That is all that A needs, so A’s other cell is safe.
explain-one-two-one = This is a 1-2 from both ends. Where 1-2-1 runs along a wall of covered cells, the mines always face the 1s. The cell that faces the 2 is safe, and so are the cells beyond the 1s.
explain-one-two-two-one = This too is a 1-2 from both ends. Where 1-2-2-1 runs along a wall of covered cells, the mines always face the 2s. The cells that face the 1s are safe, and so are those beyond them.
explain-reduction = Subtract from each number the mines that you already know, and a pattern appears. A and B both touch the flag, so this 2 and 3 are really a 1-2. The cell that only B touches is a mine, and the one that only A touches is safe.
explain-hole = A stands in a hole in the wall, with B behind it. B’s mine must be in the yellow cells on either side of the hole. A touches both, so that is A’s mine too, and all of A’s other cells are safe.
explain-corner = At a corner, read three numbers together. On the left, A allows only one mine in P, and C only one in Q. B needs three: one in P, one in Q and the red cell. That gives A and C their mines, so their other cells are safe. On the right, A needs at least one in P, and C one in Q. That gives B its two, so its last cell is safe. You can check a safe cell as the hints do: suppose that it were a mine, and see that some number cannot be met.
explain-chain = You can know how many mines some cells hold without knowing where, and pass that along. A puts one mine in P. B needs two, so its second is in Q. C touches all of Q, so that is C’s mine, and its other cell is safe. If you are stuck, do as the hints do: suppose that a cell were a mine, and see whether some number then gets too many mines or too few.
explain-counting = Near the end, look at the counter of mines at the top. Say that it shows 2. A puts one mine in P, and B puts one in Q. That uses up both, so every other cell is safe. Choose groups that share no cell, and add them up.
train-next = Train next: { $technique }
train-start = Start
train-missed = Lately you have missed it { $percent }% of the time.
train-new = It is your next step in the course.
train-weakest = You know them all, and this one comes hardest.
mistakes = Your mistakes
mistakes-start = Review
mistakes-none = Losses, needless guesses and long waits come back here as drills.
mistakes-due = { $count } to do now
mistakes-in-minutes = The next comes back in { $count ->
        [one] a minute.
       *[other] { $count } minutes.
    }
mistakes-in-hours = The next comes back in { $count } hours.
mistakes-in-days = The next comes back in { $count } days.
mistakes-done = That is all for now
drill-offer = Train: { $technique }
drill-start = Start the drills
drill-explain = Explanation
drill-legend = A green tick is a safe cell, and a red cell is a mine. Yellow and lettered cells are still covered.
drill-goal = { $count } more to complete this step
drill-score = { $right } of { $count } right
drill-task = Open a cell that must be safe.
drill-loss = You lost a game here; the board is turned or mirrored.
drill-guess = You guessed here; the board is turned or mirrored.
drill-wait = You were stuck here; the board is turned or mirrored.
drill-slip = Your hand slipped here; the board is turned or mirrored.
drill-mine = The cell that you clicked must be a mine. Follow the proof below to a safe one.
drill-risk = That was a guess: the cell that you clicked has a { $percent }% chance of a mine. Follow the proof below to a safe one.
drill-right = The last one was right, in { $time }.
drill-learned = This step is complete. Go on, or keep drilling.
drill-course-done = This was the last step of the course.
drill-go-on = Next: { $technique }
drill-skip = Next drill
progress-about = From the last 20 games in which each technique came up, and its last 20 drills. A hint counts as a miss. The tinted row is the one to train next.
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
explain-endgame = When you must guess, risk is not all that counts. Here one mine is left, and each of the three cells is as likely to hide it. The middle one would tell you nothing, and leave a 50/50. The number under either end tells whether the middle is the mine, and so settles everything. Ask of each guess what you would know if it came off.
drill-wins-legend = Each figure is your chance to win the game if you choose that cell. The best are ringed.
drill-flags = You can trust the flags.
drill-task-guess = Nothing is safe. Open the cell that gives the best chance to win. You can trust the flags, and the counter shows the other mines.
drill-worse-guess = That guess wins { $own }% of games, and the best wins { $best }%. Click a ringed cell to go on.
drill-right-guess = The last one was right: that guess wins { $percent }%.
drill-hint-costs = Shows the answer, and counts as a miss

## Guessing

guess-safest = No cell is provably safe, so you must guess. The marked one is the best guess: its chance of a mine is { $percent }%.
guess-telling = Nothing is safe. The marked guess is riskier than the safest ({ $percent }% against { $least }%), but its number is likely to tell you more.
guess-free-risk = Nothing is safe. The marked guess is riskier than the safest ({ $percent }% against { $least }%), but it heads off a 50/50.
guess-unavoidable = Nothing is safe. The marked guess is riskier than the safest ({ $percent }% against { $least }%), but waiting can never spare you it.
guess-wins = With the best play you win { $percent }% of the time.
guess-rough = No cell is provably safe, so you must guess. The marked one looks the most promising: its chance of a mine is { $percent }%.
guess-toss = This is a coin toss that no number can ever settle, so you may as well take it now.
choice-good = A forced guess, and a sound one, with a { $percent }% chance of a mine.
autoplay-shown = It is playing a copy. Your own game waits, but this board can no longer set a record.
choice-best = A forced guess, and the best there was, with a { $percent }% chance of a mine.
choice-fair = A forced guess, and a fair one, with a { $percent }% chance of a mine. The marked cell wins only a little more often.
choice-poor = A forced guess, but a poor one, with a { $percent }% chance of a mine. The marked cell had { $best }%, and was a much better bet.
choice-poor-exact = A forced guess, but a poor one, with a { $percent }% chance of a mine: it wins { $own }% of such games, and the marked cell wins { $best }%.
choice-bad-luck = That was bad luck.
moment-poor = Poor guess, { $percent }%: { $outcome }
help-odds-and-autoplay = Odds; watch it play
autoplay = Watch it play
autoplay-certain = It flags and opens what the numbers prove. This is only practice, and your own game waits.
autoplay-won = It won, { $count ->
        [0] without a guess.
        [one] with one guess.
       *[other] with { $count } guesses.
    }
autoplay-lost = Its guess met a mine, at a chance of { $percent }%. Even the best guesses often do.
autoplay-guesses = Guesses: { $count }
autoplay-speed = { $count ->
        [one] 1 move a second
       *[other] { $count } moves a second
    }
autoplay-faster = Faster (Up)
autoplay-slower = Slower (Down)
autoplay-take-over = Take over
autoplay-another = Another board
