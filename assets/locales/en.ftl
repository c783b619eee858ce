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
cancel = Cancel
new-game = New game
choose-game = Choose a board
fullscreen = Fullscreen
close = Close
with-key = { $label } ({ $key })

## Under the board

tip-first-click = Click any cell to start. The first one is always safe.
tip-no-guess = Click any cell to start. You will never have to guess.
deal-busy = Looking for a board that needs no guess…
deal-failed = No board this crowded was found that needs no guess. Try fewer mines, or play this one as Classic.
deal-classic = Play Classic
tip-fixed-board = This board is already laid out, so the first click can hit a mine.
tip-playing = Right-click to flag a mine. Click a number that has all its flags to open the rest.
tip-lost = You opened a mine.
tip-won = Every safe cell is open.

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
measure-efficiency = IOE
measure-clicks = Clicks
mark-paused = paused
mark-resumed = resumed
mark-assisted = assisted
mark-repeated = seen before

## Sharing

play-again = Play this board again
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
stat-efficiency = Efficiency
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
clear-history = Clear the history
clear-question = This deletes { $count ->
        [one] your one stored game, with its record and replay.
       *[other] all { $count } stored games, of every size, with their records and replays.
    } It cannot be undone.
clear-confirm = Delete everything
clear-keep = Keep

## Viewer

watch = Watch the replay
viewer-play = Play (Space)
viewer-pause = Pause (Space)
viewer-back = One move back (Left)
viewer-on = One move on (Right)
viewer-speed = Speed (Up, Down)
viewer-keys = Space plays and pauses. Left and Right step through the moves.

## Trouble with files

dismiss = OK
games-newer = Games are not being saved: the database is from a newer version, and is left as it is. { $file }
games-damaged = Games are not being saved: the database is damaged, and is left as it is. Move it away to start afresh. { $file }
game-damaged = One stored game is damaged and cannot be opened. { $file }
games-unsaved = Games cannot be saved: { $cause }. You can play on. { $file }
settings-newer = The settings are from a newer version, so they are neither used nor changed. { $file }
settings-damaged = The settings file is damaged, and is left as it is. { $file }
settings-not-toml = Settings are not saved while the file has a line that cannot be read. { $file }
settings-unsaved = Settings cannot be kept: { $cause }. { $file }
settings-line = Settings, line { $line }: { $cause }. { $file }
