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
