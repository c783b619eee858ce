title = Minesweeper

## Panel

status-playing = playing
status-lost = game over
status-won = you win
level-beginner = Beginner
level-intermediate = Intermediate
level-expert = Expert
mode = Mode
mode-no-guess = No-guess
mode-classic = Classic
switch-to-classic = Switch to Classic: random mines
switch-to-no-guess = Switch to No-guess: logic is enough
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
tip-fixed-board = This board is already laid out, so the first click can hit a mine.
tip-playing = Right-click to flag a mine. Click a number that has all its flags to open the rest.
tip-playing-no-click-chords = Right-click to flag a mine. Middle-click a number that has all its flags to open the rest.
tip-lost = You opened a mine.
tip-won = Every safe cell is open.
tip-practice = This is practice: it stays out of your history.
tip-practice-waiting = This is practice. Your own game is waiting for you.

## Result

result-lost = Game over
result-won = You win!
measure-time = Seconds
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
tip-paused = The clock is stopped and the board is hidden.
result-record = New record!
standing-first = Your first win on this board size
standing-record = { $seconds } s faster than your best
standing-behind = Your best is { $seconds } s
standing-assisted = An assisted game sets no record
standing-repeated = A board seen before sets no record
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
mark-not-dealt = given board

## Sharing

play-again = Play this board again
practise-again = Practise this again
tip-start-cell = Start from the marked cell.
share = Share
share-open = Share codes…
share-own = This board’s code
share-none = A board has a code once you have opened its first cell.
share-other = Play someone else’s board
share-how = Paste or type a code. Spaces and letter case do not matter.
copy = Copy
copied = Copied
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
tab-recent = All games
tab-best = Ten best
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
        [one] your one stored game, with its record and replay.
       *[other] all { $count } stored games, of every size, with their records and replays.
    } It cannot be undone.
clear-confirm = Delete everything
clear-keep = Keep
delete-game = Delete this game
delete-question = This deletes the game of { $date } ({ $result }, { $seconds } s), with its replay and any record that it set. It cannot be undone.
delete-confirm = Delete

## Viewer

watch = Replay and review
viewer-play = Play (Space)
viewer-pause = Pause (Space)
viewer-back = One move back (Left)
viewer-on = One move on (Right)
viewer-speed = Speed (Up, Down)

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
games-remade = The games database was gone, so a new one was made. It holds the game in hand. { $file }
games-busy = Another program is holding the games database. Play on: your moves are saved when it lets go. { $file }
games-kept-for-later = The games database could not be written. Your last moves are kept, and are taken in at the next start. { $file }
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
try-again = Try again from here
thinking = Thinking…
lesson-where = Where?
lesson-why = Why?
lesson-next = Next
lesson-back = Back
tip-odds = Each covered cell shows its chance of a mine, in percent. This game now sets no record.
tip-odds-estimated = This position is too tangled to count in full. Only 0 and 100 are certain; the rest are estimates.
hint-first-click = Open a cell first. Hints work from the numbers that you can see.
hint-exists = There is a safe cell that you can work out. No need to guess.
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
        [one] still needs a mine and has just one cell left for it, so that cell is a mine.
       *[other] still needs { $count } mines and has just { $count } cells left for them, so those cells are mines.
    }
pattern = The { $name } pattern.
pattern-reduced = A reduced { $name } pattern: take the known mines off the numbers.
step-inside = B needs { $b ->
        [one] a mine in the yellow cells, and that one is all A needs,
       *[other] { $b } mines in the yellow cells, and those are all A needs,
    } so A’s other { $safe ->
        [one] cell is safe.
       *[other] cells are safe.
    }
step-overflow = B needs { $b } mines but A allows only { $a } in the yellow cells, so B’s other { $mines ->
        [one] cell is a mine.
       *[other] cells are mines.
    }
step-overflow-and-fill = B needs { $b } mines but A allows only { $a } in the yellow cells, so B’s other { $mines ->
        [one] cell is a mine
       *[other] cells are mines
    } and A’s other { $safe ->
        [one] cell is safe.
       *[other] cells are safe.
    }
step-none-left = Every mine on the board is accounted for, so this cell is safe, like all the others.
step-all-left = { $count ->
        [one] One mine is left and only one cell can hold it, so this is that mine.
       *[other] { $count } mines are left and only { $count } cells can hold them, so this is one of them.
    }
step-so-safe = So it cannot be a mine: this cell is safe.
step-so-mine = So it cannot be safe: this cell is a mine.
step-wrong-flag = { $count ->
        [one] The flag there is wrong.
       *[other] The flags there are wrong.
    }
step-many = First, { $count } earlier steps settle the marked cells, each from the numbers beside it.
beat-suppose-mine = Suppose that this cell were a mine.
beat-suppose-safe = Suppose that this cell were safe.
beat-first-case = The purple-outlined cell could go two ways. Case { $case }: it is a mine.
beat-second-case = So back up, to case { $case }: the purple-outlined cell is safe.
beat-forces-mines = Then this { $number } would need { $count ->
        [one] a mine in its last free cell.
       *[other] mines in its last { $count } free cells.
    }
beat-forces-safe = Then this { $number } would be full, and its other { $count ->
        [one] cell safe.
       *[other] cells safe.
    }
beat-too-many = But then this { $number } would touch { $count } mines, which is too many.
beat-too-few = But then this { $number } { $count ->
        [0] could touch no mine at all.
        [one] could touch only one mine.
       *[other] could touch only { $count } mines.
    }
beat-take-at-most = The outlined numbers allow at most { $sum } more in the yellow cells.
beat-need-sharing = Even sharing mines wherever they can, the outlined numbers need at least { $sum } more in the yellow cells.
beat-need-at-least = The outlined numbers need at least { $sum } more in the yellow cells.
beat-total-exceeded = { $supposed ->
        [0] That
       *[other] With the { $supposed } supposed, that
    } makes { $count }, but { $left ->
        [0] no mine is left.
        [one] only one mine is left.
       *[other] only { $left } are left.
    }
beat-total-unmet = With { $supposed } supposed and { $others } in all the other cells, that is room for only { $count } of the { $left } mines left.
beat-and-so-on = Every remaining way to fill in the outlined numbers breaks down in the same manner.

## Verdicts and the review

verdict-proven = You could have known: the numbers proved that this was a mine.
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
play-on = Play on from here

## How to play

tutorial = How to play
tutorial-page = { $page } of { $count }
tutorial-skip = Skip
tutorial-play = Start playing
tutorial-stuck = Not sure? Ask for a hint. It goes one step at a time.
tutorial-cleared = Cleared!
tutorial-done = That is all there is to it. Hints are there in every game, and a loss is always explained.
tutorial-numbers = A number counts the mines in the eight cells around it. One of these two covered cells is a mine. Work out which, then click the other to open it.
tutorial-flags = Right-click a mine to flag it. Once a number has all its flags, click the number to open the rest of its neighbours at once.
tutorial-flags-no-click-chords = Right-click a mine to flag it. Once a number has all its flags, middle-click the number to open the rest of its neighbours at once.
tutorial-pairs = Sometimes no single number is enough. Compare two that stand side by side: which cells do they share, and which does only one of them touch?
tutorial-last = Now put it all together. Open every safe cell to win; flags are optional. You never need to guess.

## Huge boards and files

zoom-in = Zoom in
zoom-out = Zoom out
zoom-fit = Fit the board
minimap = Map of the board
cannot-open = Cannot open { $cause }

## Settings

settings = Settings
theme = Theme
theme-light = Light
theme-dark = Dark
theme-classic = Classic
theme-high-contrast = High contrast
language = Language
language-system = As the system
language-english = English
language-chinese = 繁體中文
language-chinese-unshown = Chinese (no font)
no-chinese-font = No font on this system has Chinese glyphs, so the game stays in English. Install one, such as Noto Sans CJK.
scale = Interface scale
option-question-marks = Question marks
option-left-click-chords = A left click on a number chords
option-flag-by-click = A click on a number flags sure mines (assisted)
option-keys-at-pointer = The open and flag keys act at the pointer
option-motion = Motion
option-sound = Sound
option-gpu = Draw by GPU (next start)
settings-keys = Keys can be rebound in { $file }
settings-show-keys = Show the keys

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
help-wheel = Wheel
help-drag = Ctrl and drag
help-opens = Open
help-flags = Flag
help-chords = Chord
help-zooms = Zoom
help-pans = Move a large board
help-keys = Keys
help-cursor = Move the cursor (Shift: far)
help-open-key = Open or chord
help-hint = Hint; again for more
help-levels = The three levels
help-board-and-mode = Choose a board; switch mode
help-zoom-keys = Zoom in, zoom out, fit
help-codes = Copy or paste a share code
help-tab = Step through the buttons

## Other programs' replays

measure-zini = ZiNi
open-file = Open a file…
no-file-chosen = No file was chosen. You can also drop a replay, a board or a position on this window.
export = Export as EVF (E)
exported = Saved as { $file }
not-exported = Not saved: { $cause }.
help-history-and-open = History; open a replay
